#include "crawler/run/Fetcher.h"

#include "crawler/base/Stop.h"

namespace sowl {

DownloadPtr fetchNow(const Request &request, size_t templateIndex, Loader &loader, PageArchive *archive,
                     const std::atomic<bool> &stop)
{
    // The state would lend a file to a page from the network.
    if (Failure refusal = whyNotLedTo(request))
        return failedDownload(request.url, std::move(*refusal));
    const auto promise = std::make_shared<std::promise<ArchivedDownload>>();
    std::future<ArchivedDownload> future = promise->get_future();
    if (archive)
        archive->load({templateIndex, request, request.form ? digestOf(*request.form) : Digest()}, false,
                      [promise](ArchivedDownload fetched) { promise->set_value(std::move(fetched)); });
    else
        loader.load(request, [promise](const DownloadPtr &download) { promise->set_value({download}); });
    if (!waitFor(future, stop))
        return failedDownload(request.url, {Tr::tr("the run was stopped")});
    ArchivedDownload fetched = future.get();
    if (!archive)
        return fetched.download;
    archive->settle(fetched);
    return archive->withBody(fetched);
}

} // namespace sowl
