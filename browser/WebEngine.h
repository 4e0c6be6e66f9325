#pragma once

namespace sowl {

/// Sets Chromium's flags. Call it before the application object is made.
void prepareWebEngine();

} // namespace sowl
