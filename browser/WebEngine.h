#pragma once

namespace sowl {

/// Sets Chromium's flags. Call it before the application object is made.
void prepareWebEngine();
/// The same for a program that shows nothing, and so needs no display.
void prepareHeadlessWebEngine();

} // namespace sowl
