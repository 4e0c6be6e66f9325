#include "crawler/document/Base.h"

#include "crawler/base/Url.h"

namespace sowl {

std::optional<std::string> resolveAt(Page &page, NodeId node, std::string_view link)
{
    if (page.kind() == DocumentKind::Html)
        return page.resolve(link);
    node = node == 0 ? page.document().firstElement(0) : node;
    std::vector<std::string_view> bases;
    for (; node != noNode; node = page.document().parent(node)) {
        if (const auto base = page.document().attribute(node, "xml:base"))
            bases.push_back(*base);
    }
    std::string url = page.url();
    for (auto base = bases.rbegin(); base != bases.rend(); ++base)
        url = resolveUrl(*base, url).value_or(url);
    return resolveUrl(link, url);
}

} // namespace sowl
