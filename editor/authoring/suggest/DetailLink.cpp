#include "editor/authoring/suggest/DetailLink.h"

#include "crawler/base/Url.h"

#include <set>

namespace sowl {

NodeId findDetailLink(const SelectorFinder &records, const std::vector<FoundField> &fields)
{
    static const QRegularExpression noPage(R"((?i)\.(jpe?g|png|gif|ics)$|cart|basket|vote|login)");
    Page &page = records.page();
    const Document &document = page.document();
    const auto leadsToOwnPage = [&](const FoundField &field) {
        if (field.attribute != "href" || isDocumentLink(document, field.node) || isPassedOver(field.samples.front()))
            return false;
        const std::optional<std::string> address = page.resolve(field.samples.front());
        const size_t count = field.samples.size();
        const size_t rows = records.sample().size();
        return address && originOf(*address) == originOf(page.url()) && !toQt(*address).contains(noPage)
               && std::set(field.samples.begin(), field.samples.end()).size() == count && count <= rows
               && 3 * count >= 2 * rows;
    };
    const auto title = std::ranges::find_if(fields, &FoundField::isTitle);
    const NodeId titleLink = title == fields.end() ? noNode : linkOf(document, title->node);
    const auto isOfTitle = [&](const FoundField &field) {
        return titleLink != noNode && document.attribute(field.node, "href") == document.attribute(titleLink, "href")
               && leadsToOwnPage(field);
    };
    auto found = std::ranges::find_if(fields, isOfTitle);
    if (found == fields.end())
        found = std::ranges::find_if(fields, leadsToOwnPage);
    return found == fields.end() ? noNode : found->node;
}

} // namespace sowl
