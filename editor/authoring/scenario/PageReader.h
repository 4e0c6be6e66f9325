#pragma once

#include "crawler/access/Loader.h"
#include "crawler/document/Page.h"

namespace sowl {

/// Downloads single pages as a crawl would: by robots.txt and the address rule, and at its pace.
class PageReader
{
public:
    /// Only the site of `start` gets the headers and the credentials. `stop` must outlive this.
    PageReader(HttpOptions options, const std::string &start, const std::atomic<bool> &stop);

    /// It waits.
    Result<std::shared_ptr<Page>> read(const Request &request);
    /// One that a link on the first page leads to.
    Result<std::shared_ptr<Page>> follow(const std::string &address);

private:
    const std::string m_start;
    const HttpOptions m_options;
    const std::atomic<bool> &m_stop;
    Loader m_loader{m_options};
};

} // namespace sowl
