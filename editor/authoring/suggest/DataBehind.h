#pragma once

#include "crawler/run/Crawl.h"
#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// The step that makes a template's records, if the template does nothing else.
std::optional<Path> onlyRecordsOf(const Json &scenario, const Path &templatePath);

/// Looks for the JSON that the records on the open page came from, in a request or in a script. If a download of that
/// gives the same records, on two pages, it asks to read that instead. `options` must have a browser. It waits.
Dropped readDataBehind(Drop &drop, const Path &templatePath, const CrawlOptions &options);

} // namespace sowl
