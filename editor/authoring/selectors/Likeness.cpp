#include "editor/authoring/selectors/Likeness.h"

#include "crawler/document/Table.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Look.h"
#include "crawler/fingerprint/Names.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

bool areBuiltAlike(const Words &one, const Words &other)
{
    return 2 * sharedCount(one, other) >= std::min(one.size(), other.size());
}

std::string headersOf(Page &page, NodeId table)
{
    const Table *layout = page.tableOf(table);
    const NodeId row = layout ? layout->headerRow() : noNode;
    return row != noNode && isHeaderRow(page, row) ? textAt(page.document(), row) : std::string();
}

/// A name without digits is given to one particular thing, as `#sidebar` is.
bool haveOwnNames(const Document &document, NodeId one, NodeId other)
{
    const auto isNamed = [&](NodeId node) {
        const std::string_view id = document.attribute(node, "id").value_or("");
        return !id.empty() && std::ranges::none_of(id, isDigit) && !hasSerialId(document, node);
    };
    return (isNamed(one) || isNamed(other)) && !isOneOf(document.name(one), {"tr", "li", "article", "section", "dt"})
           && !isHeading(document, one) && lastingClassesOf(document, one).empty();
}

bool lieAlike(Page &page, NodeId one, NodeId other)
{
    const Document &document = page.document();
    if (one == other)
        return true;
    if (!lookAlike(page, one, other) || haveOwnNames(document, one, other)
        || isFrame(document, one) != isFrame(document, other))
        return false;
    return !document.is(one, "table") || headersOf(page, one) == headersOf(page, other);
}

/// The classes of the icon that the element begins with.
std::string_view iconIn(const Document &document, NodeId element)
{
    const NodeId icon = document.firstElement(element);
    return icon != noNode && isOneOf(document.name(icon), {"i", "svg"}) ? document.attribute(icon, "class").value_or("")
                                                                        : "";
}

bool areListed(const Document &document, NodeId from, NodeId to)
{
    constexpr qsizetype longestConjunction = 3;
    if (textAt(document, from).ends_with(':') || textAt(document, to).ends_with(':'))
        return false;
    if (iconIn(document, from) != iconIn(document, to)
        || iconIn(document, document.parent(from)) != iconIn(document, document.parent(to)))
        return false;
    // Two fields may be built alike inside, and differ in what wraps them.
    for (NodeId one = document.parent(from), other = document.parent(to); one != other && one != 0 && other != 0;
         one = document.parent(one), other = document.parent(other)) {
        const Words names = namesOf(document, one);
        const Words otherNames = namesOf(document, other);
        if (sharedCount(names, otherNames) < std::min(names.size(), otherNames.size()))
            return false;
    }
    for (NodeId node = document.end(from); node < to; ++node) {
        if (document.kind(node) != Document::Kind::Text || document.isUnread(document.parent(node)))
            continue;
        const QString text = toQt(document.data(node));
        const auto letters = std::ranges::count_if(text, [](QChar letter) { return letter.isLetterOrNumber(); });
        const bool isBetweenSiblings = covers(document, {document.parent(node)}, to)
                                       && covers(document, {document.parent(node)}, from) && !text.contains(u':');
        if (letters > (isBetweenSiblings ? longestConjunction : 0))
            return false;
    }
    return true;
}

/// All children of the node's parent, if they have one tag and only commas between them.
Nodes enumerationAround(const Document &document, NodeId node)
{
    Nodes members;
    size_t commas = 0;
    for (NodeId at = document.firstChild(document.parent(node)); at != noNode; at = document.next(at)) {
        const std::string_view text = document.kind(at) == Document::Kind::Text ? trimmed(document.data(at)) : "";
        commas += text == "," || text == ";";
        if (document.isElement(at) ? document.name(at) != document.name(node) : text.size() > 1)
            return {node};
        if (document.isElement(at))
            members.push_back(at);
    }
    const auto isUnnamed = [&](NodeId member) { return lastingClassesOf(document, member).empty(); };
    return commas + 1 == members.size() && std::ranges::any_of(members, isUnnamed) ? members : Nodes{node};
}

bool shareClasses(const Document &document, NodeId one, NodeId other)
{
    if (document.attribute(one, "class") == document.attribute(other, "class"))
        return true;
    const auto own = lastingClassesOf(document, one);
    const auto others = lastingClassesOf(document, other);
    size_t shared = 0;
    for (const std::string &name : own) {
        if (!contains(others, name))
            continue;
        // One class of style says little, since everything may have it.
        if (kindOfName(name) != NameKind::Style)
            return true;
        ++shared;
    }
    return 2 * shared > std::min(own.size(), others.size());
}

/// Those in `context` that look like `node` and lie in like places; `node` is among them.
Nodes placeMatesOf(Page &page, NodeId node, const Item &context)
{
    const Document &document = page.document();
    if (node < context.contentBegin() || !covers(document, context, node) || !document.isElement(node))
        return {node};
    Nodes line;
    for (NodeId up = node; up != noNode && up >= context.contentBegin(); up = document.parent(up))
        line.insert(line.begin(), up);

    Nodes likes{document.parent(line.front())};
    for (const NodeId model : line) {
        Nodes children;
        for (const NodeId parent : likes) {
            for (NodeId child = document.firstElement(parent); child != noNode; child = document.nextElement(child)) {
                if (covers(document, context, child) && lieAlike(page, model, child))
                    children.push_back(child);
            }
        }
        likes = std::move(children);
    }

    return likes;
}

} // namespace

bool lookAlike(Page &page, NodeId one, NodeId other)
{
    const Document &document = page.document();
    if (!document.isElement(one) || !document.isElement(other))
        return document.kind(one) == document.kind(other);
    if (const NodeId header = headerOf(page, one), otherHeader = headerOf(page, other);
        header != noNode && otherHeader != noNode)
        return header == otherHeader || textOfHeader(document, header) == textOfHeader(document, otherHeader);
    if (document.name(one) != document.name(other) || isHeaderRow(page, one) != isHeaderRow(page, other))
        return false;
    if (isCell(document, one)
        && (document.elementIndex(one) != document.elementIndex(other)
            || document.attribute(one, "colspan") != document.attribute(other, "colspan")))
        return false;
    // Two buttons may differ in nothing but their icons.
    if (document.is(one, "a") && page.shownBytesIn(one) + page.shownBytesIn(other) == 0
        && iconIn(document, one) != iconIn(document, other))
        return false;
    for (const char *marking : {"itemprop", "data-testid"}) {
        const auto mark = document.attribute(one, marking);
        if (const auto otherMark = document.attribute(other, marking);
            mark && otherMark && wordsOfName(*mark) != wordsOfName(*otherMark))
            return !stemOf(*mark).empty() && stemOf(*mark) == stemOf(*otherMark);
    }
    const auto own = lastingClassesOf(document, one);
    const auto others = lastingClassesOf(document, other);
    if ((own.empty() && others.empty()) || shareClasses(document, one, other))
        return true;
    // Rows and links get classes for their state, such as `visited`; other elements for their meaning.
    if (document.is(one, "tr"))
        return document.elementCount(one) == document.elementCount(other);
    return (own.empty() || others.empty()) && isOneOf(document.name(one), {"li", "a", "tbody"});
}

Nodes likesOf(Page &page, NodeId node, const Item &context)
{
    if (page.kind() != DocumentKind::Html)
        return likesInData(page, node, context);
    const Document &document = page.document();
    Nodes likes = placeMatesOf(page, node, context);
    const Words parts = partsOf(document, {node});
    const bool isRecord = isCompound(document, node);
    std::erase_if(likes, [&](NodeId like) {
        if (like == node || isCell(document, like))
            return false;
        // A total has a wide cell for its title.
        const bool isBanner =
            document.is(like, "tr") && document.elementCount(like) < document.elementCount(node)
            && (document.elementCount(like) <= 1 || document.attribute(document.firstElement(like), "colspan"));
        const bool isBare =
            isRecord && document.elementCount(like) == 0 && !document.is(like, "li") && !document.is(like, "p");
        return isBanner || isBare || (isRecord && !areBuiltAlike(parts, partsOf(document, {like})));
    });
    return likes;
}

Nodes fieldListOf(Page &page, NodeId node, const Item &context)
{
    const Document &document = page.document();
    Nodes likes = likesOf(page, node, context);
    Nodes list = listAround(document, node, likes);
    if (list.size() == 1 && document.isElement(node))
        list = enumerationAround(document, node);
    const std::string caption = list.size() == 1 && likes.size() > 1 ? captionOf(page, node, context) : std::string();
    // Each value may repeat its label.
    std::erase_if(likes, [&](NodeId like) {
        return caption.empty() || captionOf(page, like, context) != caption || page.shownBytesIn(like) == 0;
    });
    const auto isRepeated = [&](NodeId like) {
        return captionsOf(page, like, context).front().kind == Caption::Kind::Label;
    };
    return likes.size() > 1 && contains(likes, node) && std::ranges::all_of(likes, isRepeated) ? likes : list;
}

Nodes listAround(const Document &document, NodeId node, const Nodes &likes)
{
    auto first = std::ranges::find(likes, node);
    auto last = first;
    while (first != likes.begin() && areListed(document, *(first - 1), *first))
        --first;
    while (last + 1 != likes.end() && areListed(document, *last, *(last + 1)))
        ++last;
    return {first, last + 1};
}

} // namespace sowl
