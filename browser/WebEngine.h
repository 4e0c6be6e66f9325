#pragma once

namespace sowl {

/// Sets the flags of the view's Chromium. Call it before the application object is made.
void prepareWebEngine();

} // namespace sowl
