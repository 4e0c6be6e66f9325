#include "editor/authoring/scenario/PageReader.h"

#include "crawler/access/AddressRule.h"
#include "crawler/base/Stop.h"
#include "crawler/base/Url.h"

namespace sowl {
namespace {

HttpOptions trusting(HttpOptions options, const std::string &start)
{
    trustStartAddresses(options, {start});
    return options;
}

} // namespace

PageReader::PageReader(HttpOptions options, const std::string &start, const std::atomic<bool> &stop)
    : m_start(start), m_options(trusting(std::move(options), start)), m_stop(stop)
{
}

Result<std::shared_ptr<Page>> PageReader::read(const Request &request)
{
    const DownloadPtr download = m_loader.loadAgain(request, m_stop);
    if (!download)
        return runWasStopped();
    if (download->failure)
        return *download->failure;
    Result<Page> page =
        Page::parse(download->body, download->contentType, download->url, m_options.encoding, m_options.limits.nesting);
    if (!page)
        return page.error();
    page->keep(download);
    return std::make_shared<Page>(std::move(*page));
}

Result<std::shared_ptr<Page>> PageReader::follow(const std::string &address)
{
    return read({.url = std::string(withoutFragment(address)), .ledFrom = leaderOf(m_start)});
}

} // namespace sowl
