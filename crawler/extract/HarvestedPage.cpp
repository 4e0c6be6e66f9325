#include "crawler/extract/HarvestedPage.h"

#include "crawler/base/Reason.h"
#include "crawler/harvest/RdfDocuments.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

bool needsTree(const Template &reader, const Download &download)
{
    if (download.failure)
        return false;
    const std::string type = mediaTypeOf(download.body, download.contentType, download.url);
    const DocumentKind kind = kindOf(type);
    if (!reader.onlyHarvests)
        return kind != DocumentKind::Other;
    return std::get<Harvest>(reader.steps.front().action).role == Harvest::Role::Own
           && (kind == DocumentKind::Html || (kind == DocumentKind::Xml && !isRdfDocument(type, download.body)));
}

} // namespace

bool saysNoRdf(const Download &download)
{
    const bool isRefusal =
        download.status >= 400 && download.status < 500 && download.status != 408 && download.status != 429;
    return isRefusal
           || (download.failure
               && isOneOf(download.failure->reason, {reason::notFound, reason::notStored, reason::robots}));
}

Result<Page> pageFor(const Template &reader, const DownloadPtr &download, std::string_view encodingSetting,
                     const std::atomic<bool> *stop, size_t mostNesting)
{
    Result<Page> page = !reader.harvests || needsTree(reader, *download)
                            ? Page::parse(download->body, download->contentType, download->url, encodingSetting,
                                          mostNesting, stop, reader.headerRows)
                            : Page(DocumentBuilder().finish(false), download->url, "UTF-8", false, DocumentKind::Other);
    if (page && (reader.harvests || !download->links.empty()))
        page->keep(download);
    return page;
}

} // namespace sowl
