#include "crawler/run/Fetcher.h"

#include <future>

namespace sowl {

DownloadPtr fetchNow(const Request &request, size_t templateIndex, Loader &loader, PageArchive *archive,
                     const std::atomic<bool> &stop)
{
    const auto failed = [&](Error cause) {
        return std::make_shared<const Download>(Download{.url = request.url, .failure = std::move(cause)});
    };
    // The state would lend a file to a page from the network.
    if (Failure refusal = whyNotLedTo(request))
        return failed(std::move(*refusal));
    const auto promise = std::make_shared<std::promise<ArchivedDownload>>();
    std::future<ArchivedDownload> future = promise->get_future();
    if (archive)
        archive->load({templateIndex, request, request.form ? digestOf(*request.form) : Digest()}, false,
                      [promise](ArchivedDownload fetched) { promise->set_value(std::move(fetched)); });
    else
        loader.load(request, [promise](const DownloadPtr &download) { promise->set_value({download}); });
    while (future.wait_for(std::chrono::milliseconds(20)) != std::future_status::ready) {
        if (stop)
            return failed({Tr::tr("the run was stopped")});
    }
    ArchivedDownload fetched = future.get();
    if (!archive)
        return fetched.download;
    archive->settle(fetched);
    return archive->withBody(fetched);
}

} // namespace sowl
