#include "crawler/selector/InnerMarkup.h"

#include "crawler/document/HtmlParser.h"
#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "crawler/selector/JsonItems.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// Rows and cells are dropped outside a table.
bool isPartOfTable(std::string_view html)
{
    static const QRegularExpression start(QStringLiteral(R"(\A\s*<t(?:[rdh]|body|head)[\s>])"),
                                          QRegularExpression::CaseInsensitiveOption);
    return toQt(html.substr(0, 256)).contains(start);
}

Items asOuterItems(const Items &found, const Page &inner, NodeId host, uint32_t number)
{
    Items items;
    for (const Item &item : found) {
        std::string text = textOf(inner.document(), item);
        if (item.isNode())
            items.push_back({host, Item::Kind::Markup, number, item.node, std::move(text)});
        else
            items.push_back({host, Item::Kind::String, 0, 0, std::move(text)});
    }
    return items;
}

} // namespace

std::optional<InnerItem> innerItemOf(const Page &page, const Item &item)
{
    if (item.kind != Item::Kind::Markup || item.runEnd >= page.innerPages.size())
        return {};
    return InnerItem{page.innerPages[item.runEnd], {item.index}};
}

Items selectInInnerItem(const Select &select, Page &page, const Item &context)
{
    const std::optional<InnerItem> inner = innerItemOf(page, context);
    return inner ? asOuterItems(select(*inner->page, inner->item), *inner->page, context.node, context.runEnd)
                 : Items();
}

Items selectInJsonString(const Select &select, Page &page, const Item &context)
{
    const bool mayBeString = context.kind == Item::Kind::String
                             || (page.kind() == DocumentKind::Json && page.document().is(context.node, "string"));
    const std::optional<JsonContent> content = mayBeString ? jsonContentOf(page, context) : std::nullopt;
    if (!content || content->isArray || content->scalars.empty() || !contains(content->scalars.front().text, '<'))
        return {};
    const std::pair key(context.node, context.runEnd);
    if (!page.innerPageNumbers.contains(key)) {
        const std::string &html = content->scalars.front().text;
        Result<Document> tree =
            parseHtml((isPartOfTable(html) ? "<!doctype html><table>" : "<!doctype html><body>") + html, {});
        if (!tree) {
            page.fail(tree.error());
            return {};
        }
        page.innerPageNumbers[key] = uint32_t(page.innerPages.size());
        page.innerPages.push_back(std::make_shared<Page>(std::move(*tree), page.url(), "UTF-8", page.hasMisfitBytes()));
    }
    const uint32_t number = page.innerPageNumbers[key];
    const std::vector<NodeId> bodies = page.innerPages[number]->document().elementsNamed("body");
    return selectInInnerItem(select, page,
                             {context.node, Item::Kind::Markup, number, bodies.empty() ? 0 : bodies.front()});
}

} // namespace sowl
