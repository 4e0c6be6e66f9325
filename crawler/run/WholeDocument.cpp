#include "crawler/run/WholeDocument.h"

#include "crawler/base/Memory.h"
#include "crawler/base/Reason.h"
#include "crawler/document/MediaType.h"
#include "crawler/document/Zip.h"

namespace sowl {
namespace {

constexpr size_t megabyte = 1 << 20;
/// Places in a tree have 32 bits.
constexpr size_t mostWholeBytes = 1000 * megabyte;

/// How many times its size a document takes, with its tree and its triples, if each of its values is read. These are
/// estimates for short values, and a workbook's own limit bounds it before.
size_t growthOf(const Download &download, std::string_view head)
{
    if (isZip(head))
        return 1;
    return kindOf(mediaTypeOf(head, download.contentType, download.url)) == DocumentKind::Sheets ? 70 : 35;
}

} // namespace

DownloadPtr wholeOf(const Download &download, const Error &whyUncut)
{
    const size_t size = download.spool->size();
    Result<std::string> bytes = download.spool->read(0, headBytes);
    const size_t likely = bytes ? size * growthOf(download, *bytes) : 0;
    if (const size_t limit = std::min(memoryLimit() / 4 * 3, size > mostWholeBytes ? likely - 1 : SIZE_MAX);
        likely > limit) {
        const QString message =
            Tr::tr("read whole, this document of %1 MB would take about %2 MB of memory, which is too much here")
                .arg(size / megabyte)
                .arg(likely / megabyte);
        return failedDownload(download.url,
                              {whyUncut.message.isEmpty()
                                   ? message
                                   : Tr::tr("%1; it is not read in pieces, since %2").arg(message, whyUncut.message),
                               0, reason::bodySize});
    }
    if (bytes)
        bytes = download.spool->read(0, size);
    if (!bytes)
        return failedDownload(download.url, bytes.error());
    Download whole = download;
    whole.spool.reset();
    whole.body = std::move(*bytes);
    return std::make_shared<const Download>(std::move(whole));
}

} // namespace sowl
