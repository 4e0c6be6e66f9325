#pragma once

#include "crawler/run/Crawl.h"

namespace sowl {

/// Gives the options a browser while `run` lasts. That needs this thread's event loop, so `run` gets another thread.
Outcome withBrowser(CrawlOptions &options, const std::function<Outcome()> &run);

} // namespace sowl
