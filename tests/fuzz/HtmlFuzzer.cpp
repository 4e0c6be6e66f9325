#include "crawler/base/Encoding.h"
#include "crawler/document/HtmlParser.h"
#include "crawler/document/Text.h"
#include "tests/fuzz/Fuzz.h"

/// The input is a page. Its size chooses the options.
void sowl::fuzz(std::string_view input)
{
    const Result<Document> tree = parseHtml(decodeAs(input, "UTF-8").text, {.hasScripting = input.size() % 2 == 0,
                                                                            .keepsTemplates = input.size() % 3 == 0});
    if (!tree)
        return;
    for (NodeId node = 1; node < tree->size(); ++node) {
        const NodeId parent = tree->parent(node);
        require(parent < node && node < tree->end(node) && tree->end(node) <= tree->end(parent),
                "a node lies within its parent");
    }
    const std::string html = htmlOfPage(*tree);
    require(QByteArrayView(html).isValidUtf8(), "the tree holds valid UTF-8");
}
