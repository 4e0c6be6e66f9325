#pragma once

#include "crawler/run/Crawl.h"
#include "editor/authoring/scenario/Tracing.h"

namespace sowl {

/// A request that a page's script has made, and the JSON that it got.
struct DataRequest
{
    Request request;
    std::string json;
};

/// What one template makes of a page, and of the page that its pager leads to.
struct FirstPages
{
    std::shared_ptr<Page> first;
    /// For each individual, all that is said of it and the links that are followed for it. Minted IRIs are left out.
    std::vector<std::string> records;
    std::vector<DataRequest> requests;
    bool goesOn = false;
};

/// It waits. With a browser in `options`, the template's engine decides.
Result<FirstPages> readFirstPages(const Plan &plan, size_t templateIndex, const Request &request,
                                  const CrawlOptions &options);

} // namespace sowl
