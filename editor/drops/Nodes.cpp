#include "editor/drops/Nodes.h"

#include "crawler/document/Text.h"
#include "editor/page/Tracing.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

bool isLink(const Document &document, NodeId node)
{
    return (document.is(node, "a") || document.is(node, "area")) && document.attribute(node, "href");
}

} // namespace

std::string textAt(const Document &document, NodeId node)
{
    return textOf(document, Item{node});
}

std::vector<std::string> lastingClassesOf(const Document &document, NodeId element)
{
    std::vector<std::string> names;
    const QString all = toQt(document.attribute(element, "class").value_or("")).simplified();
    for (const QString &word : all.split(u' ', Qt::SkipEmptyParts)) {
        std::string name = word.toStdString();
        // `post-17` and `post-18` are one kind of thing.
        std::erase_if(name, [](char letter) { return isDigit(letter); });
        if (!isOneOf(name, {"odd", "even", "alt", "first", "last", "active", "selected", "current", "hover"}))
            names.push_back(std::move(name));
    }
    return names;
}

bool isCell(const Document &document, NodeId node)
{
    return document.is(node, "td") || document.is(node, "th");
}

bool isInColumn(Page &page, NodeId cell)
{
    const Document &document = page.document();
    const Table *table = isCell(document, cell) ? page.tableOf(cell) : nullptr;
    const NodeId header = table ? table->headerOver(document, cell) : noNode;
    return header != noNode && table->kindOf(document.parent(header)) == Table::RowKind::Header;
}

bool isCompound(const Document &document, NodeId node)
{
    int pieces = 0;
    for (NodeId inner = node + 1; inner < document.end(node) && pieces < 2;) {
        if (document.isUnread(inner) || isFootnote(document, inner)) {
            inner = document.end(inner);
            continue;
        }
        const bool isText = document.kind(inner) == Document::Kind::Text && !trimmed(document.data(inner)).empty();
        pieces += (isText && document.parent(inner) != node) || document.is(inner, "img");
        ++inner;
    }
    return pieces > 1;
}

bool isFootnote(const Document &document, NodeId node)
{
    if (!document.is(node, "sup"))
        return false;
    for (NodeId inner = node + 1; inner < document.end(node); ++inner) {
        if (isLink(document, inner) && contains(*document.attribute(inner, "href"), '#'))
            return true;
    }
    const std::string text = textAt(document, node);
    return text.starts_with('[') && text.ends_with(']');
}

NodeId linkOf(const Document &document, NodeId node)
{
    for (NodeId up = node; up != noNode; up = document.parent(up)) {
        if (isLink(document, up))
            return up;
    }
    NodeId link = noNode;
    for (NodeId inner = node + 1; inner < document.end(node);) {
        if (isLink(document, inner)) {
            if (link != noNode && document.attribute(link, "href") != document.attribute(inner, "href"))
                return noNode;
            link = std::min(link, inner);
        }
        inner = isFootnote(document, inner) ? document.end(inner) : inner + 1;
    }
    return link;
}

Nodes wrappersOf(const Document &document, NodeId node, const Item &context)
{
    const std::string text = textAt(document, node);
    const bool isInside = covers(document, context, node);
    Nodes line{node};
    for (NodeId up = document.parent(node); up != noNode && up != 0; up = document.parent(up)) {
        const bool leavesContext = isInside ? up < context.contentBegin() : covers(document, Item{up}, context.node);
        if (leavesContext || document.is(up, "body") || textAt(document, up) != text)
            break;
        line.push_back(up);
    }
    return line;
}

} // namespace sowl
