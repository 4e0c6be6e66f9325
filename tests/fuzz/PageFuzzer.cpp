#include "crawler/access/Refresh.h"
#include "crawler/base/Encoding.h"
#include "crawler/document/DigitSeams.h"
#include "crawler/document/Page.h"
#include "crawler/document/Table.h"
#include "crawler/document/Text.h"
#include "crawler/selector/Selector.h"
#include "tests/fuzz/Fuzz.h"

/// The input is a `Content-Type`, and a page. It passes through decoding, the tree, its text, tables and XPath mirror.
void sowl::fuzz(std::string_view input)
{
    const std::string contentType = "text/html;" + std::string(takeLine(input));
    refreshTargetOf("http://site.example/", {.contentType = contentType, .body = std::string(input)}, "", 4096);
    auto page = Page::parse(input, contentType, "http://site.example/", "");
    if (!page)
        return;
    const Document &document = page->document();
    for (NodeId node = 1; node < document.size(); ++node) {
        const NodeId parent = document.parent(node);
        require(parent < node && node < document.end(node) && document.end(node) <= document.end(parent),
                "a node lies within its parent");
        const bool isRow = document.is(node, "tr");
        if (const Table *table = isRow || document.is(node, "td") ? page->tableOf(node) : nullptr) {
            if (isRow)
                table->cellsUnder(node, "name");
            else
                table->headerOver(document, node);
        }
    }
    encodeForServer(folded(textOf(document, {})).substr(0, 40), page->encoding());
    seamedLinesOf(document, {}, {});
    htmlOfPage(document);
    page->resolve("next.html");
    static const auto everything = Selector::compile("xpath", "//node() | //@*");
    everything->select(*page, {});
}
