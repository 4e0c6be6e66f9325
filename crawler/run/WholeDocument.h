#pragma once

#include "crawler/access/Loader.h"

namespace sowl {

/// As much of a spooled download as its type is told by.
constexpr size_t headBytes = 64 << 10;

/// A spooled download in memory, or a failed one if its tree would not fit there. `whyUncut` goes into the message.
DownloadPtr wholeOf(const Download &download, const Error &whyUncut = {});

} // namespace sowl
