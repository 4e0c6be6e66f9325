#include "crawler/base/Url.h"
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
    auto page = Page::parse(input, "", url, "");
    if (!page)
        return;
    textOf(page->document(), {});
    page->resolve("next");
    if (page->kind() != DocumentKind::Json)
        return;
    const std::string json = jsonTextOf(page->document(), 1);
    const auto again = parseJsonTree(json, SIZE_MAX);
    require(again && jsonTextOf(*again, 1) == json, "JSON reads back as it was");
}
