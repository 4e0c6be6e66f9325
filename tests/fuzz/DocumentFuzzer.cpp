#include "crawler/base/Url.h"
#include "crawler/document/AssignedJson.h"
#include "crawler/document/Forms.h"
#include "crawler/document/JsonTree.h"
#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "crawler/document/WorkbookType.h"
#include "tests/fuzz/Fuzz.h"

/// The input is a file's name, and its bytes.
void sowl::fuzz(std::string_view input)
{
    const std::string url = resolveUrl("./" + std::string(takeLine(input)), "http://site.example/").value();
    if (isWorkbookType(mediaTypeOf(input, "", url)))
        return;
    assignedValuesIn(input);
    const auto headerRows =
        input.size() % 4 == 0 ? std::optional(HeaderRange{1, uint32_t(input.size() / 4 % 4)}) : std::nullopt;
    auto page = Page::parse(input, "", url, "", 4096, nullptr, headerRows);
    if (!page)
        return;
    textOf(page->document(), {});
    page->resolve("next");
    for (NodeId node = 0; node < std::min<NodeId>(page->document().size(), 40); ++node) {
        const bool isSent = submissionOf(page->document(), node).has_value();
        require(isSent || senderAt(page->document(), node) != node, "a sender has a form");
    }
    if (page->kind() != DocumentKind::Json)
        return;
    const std::string json = jsonTextOf(page->document(), 1);
    const auto again = parseJsonTree(json, SIZE_MAX);
    require(again && jsonTextOf(*again, 1) == json, "JSON reads back as it was");
}
