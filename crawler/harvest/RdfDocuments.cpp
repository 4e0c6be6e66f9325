#include "crawler/harvest/RdfDocuments.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/document/FeedText.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/BuiltIns.h"
#include "ontology/RdfReader.h"
#include "ontology/XmlReader.h"

namespace sowl {
namespace {

/// Nothing unless the document is a feed whose bytes fit their encoding.
std::optional<std::string> mendedFeedOf(const ExtractorInput &input)
{
    if (!isRdfType(feedTypeOf(input.bytes)))
        return {};
    const DownloadPtr &download = input.page.download();
    const DecodedPage feed = decodePage(input.bytes, {}, download ? download->contentType : "", Declaration::Xml);
    return feed.isKnown && !feed.hasMisfits ? std::optional(mendFeed(feed.text)) : std::nullopt;
}

} // namespace

bool isRdfDocument(std::string_view mediaType, std::string_view bytes)
{
    if (isRdfType(mediaType) || kindOf(mediaType) != DocumentKind::Xml)
        return isRdfType(mediaType);
    if (isRdfType(feedTypeOf(bytes)))
        return true;
    constexpr size_t headSize = 1 << 16;
    return hasXmlRoot(trimmed(bytes.substr(0, headSize)),
                      [](const XmlTag &root) { return root.name.local == "RDF" && root.name.space == rdf.iri; });
}

Error invalidRdf(const Error &cause, int64_t linesBefore)
{
    return {cause.line > 0
                ? Tr::tr("this is not valid RDF; line %1: %2").arg(linesBefore + cause.line).arg(cause.message)
                : Tr::tr("this is not valid RDF: %1").arg(cause.message),
            0, cause.reason.empty() ? reason::invalidRdf : cause.reason};
}

Result<Extracted> readRdfDocument(const ExtractorInput &input)
{
    if (input.mediaType == "application/ld+json")
        return extractJsonLd(input);
    const std::optional<std::string> feed = mendedFeedOf(input);
    const std::string_view bytes = feed ? std::string_view(*feed) : input.bytes;
    const auto document = readRdf(QByteArray::fromRawData(bytes.data(), qsizetype(bytes.size())),
                                  withoutCredentials(input.page.url()), contextLoaderOf(input));
    if (!document)
        return invalidRdf(document.error());
    Extracted extracted;
    extracted.triples.reserve(document->graph.size());
    document->graph.forEach([&](const Triple &triple) { extracted.triples.push_back(triple); });
    return extracted;
}

Result<Extracted> extractRdf(const ExtractorInput &input)
{
    return isRdfDocument(input.mediaType, input.bytes) ? readRdfDocument(input) : Extracted();
}

} // namespace sowl
