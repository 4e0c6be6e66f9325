#include "editor/authoring/drops/HeaderPicking.h"

#include "crawler/access/HttpOptions.h"

namespace sowl {
namespace {

constexpr uint32_t mostRowsAbove = 8;
constexpr uint32_t lastRowOfHeader = 128;
constexpr uint32_t mostRowsOfHeader = 4;

/// The tree has no numbers of rows, so this finds the header that leaves as many rows as follow this one.
std::optional<uint32_t> numberOfRow(const Page &page, NodeId row)
{
    const Document &document = page.document();
    const NodeId sheet = document.parent(row);
    const uint32_t following = document.elementCount(sheet) - document.elementIndex(row) - 1;
    const Download &download = *page.download();
    const auto leavesMore = [&](uint32_t number) {
        const Result<Page> read = Page::parse(download.body, download.contentType, download.url, page.encoding(),
                                              Limits().nesting, nullptr, HeaderRange{1, number});
        const Nodes sheets = read ? read->document().elementsNamed("sheet") : Nodes();
        const uint32_t index = document.elementIndex(sheet);
        return index >= sheets.size() || read->document().elementCount(sheets[index]) > following;
    };
    uint32_t number = 1;
    for (uint32_t stride = lastRowOfHeader / 2; stride > 0; stride /= 2)
        number += leavesMore(number + stride - 1) ? stride : 0;
    return number < lastRowOfHeader ? std::optional(number) : std::nullopt;
}

Dropped endHeaderAt(Drop &drop, const Path &owner, NodeId row)
{
    const std::optional<uint32_t> last = numberOfRow(drop.tree->page(), row);
    if (!last)
        return drop.refuse(Tr::tr("This row is too far down for a header."));
    QStringList ranges;
    QStringList options;
    for (uint32_t first = *last; first > 0 && *last - first < mostRowsOfHeader; --first) {
        ranges += first == *last ? QString::number(first) : QStringLiteral("%1-%2").arg(first).arg(*last);
        options += (first == *last ? Tr::tr("Row %1") : Tr::tr("Rows %1")).arg(ranges.back());
    }
    const auto chosen = drop.dialogue.choose(Tr::tr("Which rows are the header?"), options);
    if (!chosen)
        return {};
    const Path holder = pageTemplateOf(drop.scenario, owner);
    setKey(drop.scenario, holder, "header-rows", ranges[qsizetype(*chosen)].toStdString());
    return holder;
}

} // namespace

void offerHeaderUse(Choices<Dropped> &choices, Drop &drop, const Path &owner, NodeId node)
{
    const Page &page = drop.tree->page();
    const NodeId row =
        page.kind() == DocumentKind::Sheets && page.download() ? page.document().closest(node, {"row"}) : noNode;
    if (row != noNode && page.document().elementIndex(row) < mostRowsAbove && kindOfNode(owner) == NodeKind::Template)
        choices.add(Tr::tr("The header ends with this row"),
                    [&drop, owner, row] { return endHeaderAt(drop, owner, row); });
}

} // namespace sowl
