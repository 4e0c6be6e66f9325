#pragma once

#include "crawler/state/PageArchive.h"

namespace sowl {

/// Gets a document that an extractor needs, through the state if there is one, and waits. `templateIndex` tells the
/// state who asks.
DownloadPtr fetchNow(const Request &request, size_t templateIndex, Loader &loader, PageArchive *archive,
                     const std::atomic<bool> &stop);

} // namespace sowl
