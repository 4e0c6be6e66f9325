#pragma once

#include "browser/chromium/FrameTrees.h"

// The page as the crawler's browser draws it, for the editor.
namespace sowl {

/// The answer of the script's `textsOfPage`, while the window has this width.
Json textsAtWidth(PageSession &page, int width, PageSession::Clock::time_point deadline);
/// A `Picture` of `scripts/sowl.d.ts`, or null.
Json pictureOf(PageSession &page, FrameTrees &trees, PageSession::Clock::time_point deadline);

} // namespace sowl
