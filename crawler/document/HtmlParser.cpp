#include "crawler/document/HtmlParser.h"

#include "crawler/base/Reason.h"
#include "crawler/document/html/TreeBuilder.h"

namespace sowl {

Result<Document> parseHtml(std::string html, const HtmlOptions &options)
{
    // Places in a document have 32 bits, and a NUL takes three bytes.
    if (html.size() > UINT32_MAX / 4)
        return Error{Tr::tr("the page is larger than 1 GB"), 0, reason::bodySize};
    return html::TreeBuilder(std::move(html), options).build();
}

} // namespace sowl
