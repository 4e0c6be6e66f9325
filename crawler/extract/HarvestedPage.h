#pragma once

#include "crawler/document/Page.h"
#include "crawler/plan/Plan.h"

namespace sowl {

/// Whether a failure of the second try at a page only says that the server has no RDF for it.
bool saysNoRdf(const Download &download);

/// The page that a template runs on. It keeps its download for a harvest or a `Link` header. For a harvest it has a
/// tree only where one is needed and can be had.
Result<Page> pageFor(const Template &reader, const DownloadPtr &download, std::string_view encodingSetting,
                     const std::atomic<bool> *stop, size_t mostNesting = 4096);

} // namespace sowl
