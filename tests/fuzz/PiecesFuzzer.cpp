#include "crawler/document/MediaType.h"
#include "crawler/document/Text.h"
#include "crawler/harvest/RdfPieces.h"
#include "tests/fuzz/Fuzz.h"

/// The input is a media type, and a document. That is cut into pieces of a few bytes, and each is read.
void sowl::fuzz(std::string_view input)
{
    const std::string type(takeLine(input));
    const std::shared_ptr<Spool> spool = *Spool::create();
    require(!spool->append(input), "the disk takes the input");
    Download download{.url = "http://site.example/a", .contentType = type};
    download.spool = spool;
    const std::atomic<bool> stop = false;
    const Cutting cutting{download, type, {{"r", "row"}, {0, 0}}, 1 + input.size() % 40, 100, "", stop};
    const DocumentKind kind = kindOf(type);
    const auto cutData = kind == DocumentKind::Json ? cutJson : (kind == DocumentKind::Xml ? cutXml : cutCsv);
    const Result<Pieces> pieces = isRdfType(type) ? cutRdf(cutting) : cutData(cutting);
    for (size_t index = 0; pieces && index < pieces->count; ++index) {
        if (pieces->check && pieces->check(index))
            return;
        if (const Result<Page> page = pieces->page(index))
            textOf(page->document(), {});
    }
}
