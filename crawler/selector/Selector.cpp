#include "crawler/selector/Selector.h"

#include "crawler/document/NameKey.h"
#include "crawler/document/Page.h"
#include "crawler/document/Table.h"
#include "crawler/document/Text.h"
#include "crawler/document/XPathMirror.h"
#include "crawler/selector/InnerMarkup.h"
#include "crawler/selector/JsonItems.h"
#include "crawler/selector/Label.h"
#include "crawler/selector/Reach.h"
#include "crawler/selector/TextParts.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

using Keys = std::vector<std::string>;

/// Whether the cell's headers, from the top, have these among them.
bool isUnder(const Keys &headers, const Document &document, NodeId cell)
{
    auto wanted = headers.begin();
    const auto note = [&](std::string_view name) {
        if (wanted != headers.end()
            && (std::ranges::all_of(name, isAscii) ? equalIgnoringCase(name, *wanted) : nameKey(name) == *wanted))
            ++wanted;
    };
    for (const std::string_view name :
         piecesOf(document.attribute(cell, "above").value_or(""), [](char c) { return c == '\n'; }))
        note(name);
    note(document.attribute(cell, "group").value_or(""));
    note(document.attribute(cell, "column").value_or(""));
    return wanted == headers.end();
}

/// Every row has a cell for each named column, so one row tells for all which those are.
void addCellsOfSheet(const Keys &headers, uint64_t question, Page &page, NodeId row, Items &cells)
{
    const Document &document = page.document();
    const auto findColumns = [&] {
        std::vector<uint32_t> columns;
        for (NodeId cell = document.firstElement(row); cell != noNode; cell = document.nextElement(cell)) {
            if (isUnder(headers, document, cell))
                columns.push_back(document.elementIndex(cell));
        }
        return columns;
    };
    NodeId cell = row + 1;
    for (const uint32_t column : page.listOn(question, document.parent(row), findColumns)) {
        while (cell < document.end(row) && document.elementIndex(cell) < column)
            cell = document.end(cell);
        if (cell < document.end(row))
            cells.push_back({cell});
    }
}

void remarkOnDoubtfulRow(Page &page, NodeId row)
{
    constexpr uint64_t wasRemarkedOn = UINT64_MAX;
    constexpr qsizetype longestExcerpt = 60;
    page.verdictOn(wasRemarkedOn, row, [&] {
        page.remark(Tr::tr("a table's header seems to go on in the row \"%1\", which is read as data; if it is none, "
                           "leave it out of the rows' selector")
                        .arg(toQt(textOf(page.document(), {row})).left(longestExcerpt)));
        return true;
    });
}

Items selectByColumn(const Keys &headers, uint64_t question, Page &page, const Item &context)
{
    const Document &document = page.document();
    Items cells;
    const NodeId end = context.isRun() ? context.runEnd : context.node + 1;
    for (NodeId node = context.node; node < end; node = document.end(node)) {
        if (page.kind() == DocumentKind::Sheets) {
            if (const NodeId row = document.closest(node, {"row"}); row != noNode)
                addCellsOfSheet(headers, question, page, row, cells);
            continue;
        }
        const NodeId row = document.closest(node, {"tr", "table"});
        const Table *table = row != noNode && document.is(row, "tr") ? page.tableOf(row) : nullptr;
        if (!table)
            continue;
        const std::vector<NodeId> under = table->cellsUnder(row, headers);
        for (const NodeId cell : under)
            cells.push_back({cell});
        if (!under.empty() && table->isDoubtful(row))
            remarkOnDoubtfulRow(page, row);
    }
    sortUnique(cells);
    return cells;
}

/// One that directly follows `head` is its title, as under a date or a kicker.
bool beginsLargerSection(const Document &document, NodeId head, NodeId node)
{
    return isHeading(document, head) && isHeading(document, node) && document.name(node) < document.name(head)
           && document.nextElement(head) != node;
}

} // namespace

Selector Selector::ofColumn(std::vector<std::string> headers)
{
    assert(!headers.empty());
    std::ranges::transform(headers, headers.begin(), nameKey);
    Selector selector;
    selector.m_stages.emplace_back(std::bind_front(selectByColumn, std::move(headers), Page::newQuestion()));
    return selector;
}

Result<Selector> Selector::compile(std::string_view type, const std::string &text)
{
    Selector selector;
    if (type == "column")
        return ofColumn({text});
    if (type == "label") {
        selector.m_stages.emplace_back(std::bind_front(selectByLabel, labelKey(text)));
        selector.m_reach.staysInside = false;
    } else if (type == "parts") {
        if (text != "lines" && text != "paragraphs")
            return Error{Tr::tr("the parts are \"lines\" or \"paragraphs\"")};
        selector.m_stages.emplace_back(
            std::bind_front(selectParts, text == "lines" ? TextPartKind::Lines : TextPartKind::Paragraphs));
    } else if (trimmed(text) == ".") {
        return selector;
    } else if (type == "jsonpath") {
        auto query = jsonpath::parse(trimmed(text));
        if (!query)
            return query.error();
        selector.m_reach = reachOf(*query);
        selector.m_stages.emplace_back(std::bind_front(selectByJsonPath, std::move(*query)));
    } else if (type == "css") {
        auto list = css::parse(trimmed(text));
        if (!list && trimmed(text).starts_with('$'))
            return Error{Tr::tr("it looks like JSONPath, which needs \"type\": \"jsonpath\"")};
        if (!list)
            return list.error();
        selector.m_reach = reachOf(*list);
        selector.m_stages.emplace_back([list = std::move(*list)](Page &page, const Item &context) {
            Items found = css::select(list, page, context);
            return found.empty() ? selectInJsonString(std::bind_front(css::select, std::cref(list)), page, context)
                                 : found;
        });
    } else {
        try {
            selector.m_stages.emplace_back(
                [query = std::make_shared<const XPathQuery>(text)](Page &page, const Item &context) {
                    return page.xpathMirror().evaluate(*query, page.document(), context);
                });
            selector.m_reach = reachOfXPath(text);
        } catch (const pugi::xpath_exception &exception) {
            return Error{QString::fromUtf8(exception.what())};
        }
    }
    return selector;
}

void Selector::chain(const Selector &other)
{
    if (isEmpty()) {
        m_reach = other.m_reach;
    } else if (!other.isEmpty()) {
        m_reach.ignoresContent = false;
        if (!other.m_reach.staysInside)
            m_reach = {false};
    }
    m_stages.insert(m_stages.end(), other.m_stages.begin(), other.m_stages.end());
}

Items Selector::select(Page &page, const Item &context) const
{
    const auto apply = [&](size_t stage, const Item &item) {
        return item.kind == Item::Kind::Markup ? selectInInnerItem(m_stages[stage], page, item)
                                               : m_stages[stage](page, item);
    };
    Items current = isEmpty() ? Items{context} : apply(0, context);
    for (size_t stage = 1; stage < m_stages.size(); ++stage) {
        Items found;
        for (const Item &item : current)
            std::ranges::move(apply(stage, item), std::back_inserter(found));
        sortUnique(found);
        current = std::move(found);
    }
    return current;
}

Items spansOf(const Document &document, const Items &matches, const Item &context)
{
    Items spans = matches;
    for (size_t index = 0; index < matches.size(); ++index) {
        const NodeId first = matches[index].node;
        if (!matches[index].isNode() || first == 0)
            continue;
        size_t next = index + 1;
        while (next < matches.size() && matches[next].node < document.end(first))
            ++next;
        NodeId limit = document.end(document.parent(first));
        if (context.isRun() && first < context.runEnd)
            limit = std::min(limit, context.runEnd);
        if (next < matches.size())
            limit = std::min(limit, matches[next].node);
        // A sibling that holds the next match belongs to that one.
        NodeId end = document.end(first);
        while (end < limit && document.end(end) <= limit && !beginsLargerSection(document, first, end))
            end = document.end(end);
        spans[index] = Item::run(first, end);
    }
    return spans;
}

} // namespace sowl
