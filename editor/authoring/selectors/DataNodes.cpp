#include "editor/authoring/selectors/DataNodes.h"

#include "crawler/document/Text.h"
#include "crawler/fingerprint/Names.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

#include <set>

namespace sowl {
namespace {

constexpr size_t mostSampled = 20;
constexpr size_t fewestKeyed = 3;
constexpr size_t mostNamed = 300; ///< More siblings than these are records, not fields.

Nodes firstChildrenOf(const Document &document, NodeId parent)
{
    Nodes children;
    for (NodeId child = document.firstElement(parent); child != noNode && children.size() < mostSampled;
         child = document.nextElement(child))
        children.push_back(child);
    return children;
}

std::string_view keyOf(const Document &document, NodeId value)
{
    return document.attribute(value, "key").value_or("");
}

bool hasOwnText(const Document &document, NodeId element)
{
    NodeId child = document.firstChild(element);
    while (child != noNode && (document.kind(child) != Document::Kind::Text || trimmed(document.data(child)).empty()))
        child = document.next(child);
    return child != noNode;
}

} // namespace

bool hasWordOf(const std::string &name, std::initializer_list<std::string_view> words)
{
    return std::ranges::any_of(wordsOfName(name), [&](const std::string &word) { return isOneOf(word, words); });
}

std::vector<SheetColumn> columnsOf(const Document &document, NodeId sheet)
{
    std::vector<SheetColumn> columns;
    for (NodeId row = document.firstElement(sheet); row != noNode; row = document.nextElement(row)) {
        for (NodeId cell = document.firstElement(row); cell != noNode; cell = document.nextElement(cell)) {
            const size_t index = document.elementIndex(cell);
            if (index == columns.size())
                columns.push_back({std::string(document.attribute(cell, "column").value_or("")), cell});
            else if (document.firstChild(columns[index].sample) == noNode && document.firstChild(cell) != noNode)
                columns[index].sample = cell;
        }
    }
    return columns;
}

bool isKeyedList(const Document &document, NodeId object)
{
    if (!document.is(object, "object") || document.elementCount(object) < fewestKeyed)
        return false;
    std::set<std::string_view> keys;
    for (const NodeId part : firstChildrenOf(document, document.firstElement(object)))
        keys.insert(keyOf(document, part));
    return std::ranges::all_of(firstChildrenOf(document, object), [&](NodeId member) {
        const Nodes parts = firstChildrenOf(document, member);
        const auto shared =
            std::ranges::count_if(parts, [&](NodeId part) { return keys.contains(keyOf(document, part)); });
        return document.is(member, "object") && 2 * size_t(shared) > std::min(keys.size(), parts.size());
    });
}

bool isList(const Document &document, NodeId value)
{
    if (!document.is(value, "array"))
        return isKeyedList(document, value);
    std::set<std::string_view> kinds;
    for (const NodeId item : firstChildrenOf(document, value)) {
        if (!document.is(item, "null"))
            kinds.insert(isOneOf(document.name(item), {"object", "array"}) ? document.name(item) : "");
    }
    return kinds.size() <= 1;
}

bool isNamespaceDeclaration(std::string_view attribute)
{
    return attribute == "xmlns" || attribute.starts_with("xmlns:");
}

std::optional<Item> nameAmongSiblings(const Page &page, NodeId element)
{
    const Document &document = page.document();
    if (document.elementCount(document.parent(element)) > mostNamed)
        return {};
    for (const char *name : {"rel", "name", "key", "tag", "code", "property", "role", "type", "xml:lang", "lang"}) {
        const auto nameOf = [&](NodeId one) -> std::optional<Item> {
            if (const auto index = document.findAttribute(one, name); index && page.kind() == DocumentKind::Xml)
                return Item::attribute(one, *index);
            for (const NodeId part : page.kind() == DocumentKind::Json ? firstChildrenOf(document, one) : Nodes()) {
                if (keyOf(document, part) == name && document.is(part, "string"))
                    return Item{part};
            }
            return {};
        };
        const std::optional<Item> own = nameOf(element);
        const std::string text = own ? textOf(document, *own) : std::string();
        bool isOwn = !text.empty() && text.find_first_of("\"'\\") == std::string::npos;
        for (NodeId other = document.firstElement(document.parent(element)); other != noNode && isOwn;
             other = document.nextElement(other)) {
            const auto others =
                other != element && document.name(other) == document.name(element) ? nameOf(other) : std::nullopt;
            isOwn = !others || textOf(document, *others) != text;
        }
        if (isOwn)
            return own;
    }
    return {};
}

bool isNamedField(const Page &page, NodeId element, const Item &wanted)
{
    const Document &document = page.document();
    const auto name = nameAmongSiblings(page, element);
    if (!name || name == wanted)
        return false;
    // Authors have names too, but more than one value beside them.
    const auto isValue = [&](NodeId part) { return nameOfData(page, {part}) == "value"; };
    const std::string key = nameOfData(page, *name);
    return key == "rel" || std::ranges::any_of(firstChildrenOf(document, element), isValue)
           || (page.kind() == DocumentKind::Xml
               && (hasOwnText(document, element) || document.attribute(element, "value") || key == "tag"));
}

std::string nameOfData(const Page &page, const Item &item)
{
    const Document &document = page.document();
    if (item.kind == Item::Kind::Attribute || page.kind() == DocumentKind::Xml) {
        const std::string name =
            item.isNode() ? std::string(document.name(item.node)) : attributeNameOf(document, item);
        return name.substr(name.find(':') + 1);
    }
    for (NodeId node = item.node; node != 0; node = document.parent(node)) {
        for (const char *attribute : {"column", "name", "key"}) {
            if (const auto name = document.attribute(node, attribute);
                name && !isKeyedList(document, document.parent(node)))
                return withoutUnseenMarks(*name);
        }
        if (document.is(node, "cell"))
            break;
    }
    return {};
}

Item itemAt(const Document &document, NodeId node, std::string_view attribute)
{
    const auto index = attribute.empty() ? std::nullopt : document.findAttribute(node, attribute);
    return index ? Item::attribute(node, *index) : Item{node};
}

std::string attributeNameOf(const Document &document, const Item &item)
{
    return std::string(item.kind == Item::Kind::Attribute ? document.attributeName(item.node, item.index) : "");
}

bool isSingleValue(const Page &page, NodeId node)
{
    const Document &document = page.document();
    if (page.kind() == DocumentKind::Xml)
        return document.elementCount(node) == 0 || hasOwnText(document, node);
    return !isOneOf(document.name(node), {"object", "array", "sheet", "row"});
}

NodeId firstItemOf(const Page &page, NodeId node)
{
    const Document &document = page.document();
    const Nodes children = firstChildrenOf(document, node);
    const auto isLikeFirst = [&](NodeId child) { return document.name(child) == document.name(children.front()); };
    bool holdsList = document.is(node, "sheet");
    if (page.kind() == DocumentKind::Json)
        holdsList = isList(document, node);
    else if (page.kind() != DocumentKind::Sheets)
        holdsList = children.size() > 1 && std::ranges::all_of(children, isLikeFirst) && !hasOwnText(document, node);
    return holdsList && !children.empty() ? children.front() : node;
}

bool isAddress(const Page &page, const Item &item)
{
    static const QRegularExpression absolute(R"(^https?://\S+$)", QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression relative(
        R"(^(\.{0,2}/\w|\?\w+=)\S*$|^[\w./-]+(\.(json|xml|csv|html?)(\?\S*)?|\?[\w$%]+=\S*)$)");
    static const QRegularExpression possible(R"(^\S*[./?:]\S*$)");
    const Document &document = page.document();
    if (item.isNode() && (!isSingleValue(page, item.node) || document.isTyped(item.node)))
        return false;
    const QString text = toQt(textOf(document, item));
    return text.contains(absolute) || text.contains(relative)
           || (text.contains(possible) && hasWordOf(nameOfData(page, item), {"href", "src"}));
}

std::optional<Item> addressAt(const Page &page, NodeId node, std::string_view attribute)
{
    const Document &document = page.document();
    for (const std::string_view name : {attribute.empty() ? "href" : attribute, attribute}) {
        if (const Item item = itemAt(document, node, name); isAddress(page, item))
            return item;
    }
    const bool mayBeInAttribute =
        attribute.empty() && page.kind() == DocumentKind::Xml && document.elementCount(node) == 0;
    for (uint32_t index = 0; mayBeInAttribute && index < document.attributeCount(node); ++index) {
        if (!isNamespaceDeclaration(document.attributeName(node, index))
            && isAddress(page, Item::attribute(node, index)))
            return Item::attribute(node, index);
    }
    return {};
}

bool leadsToNextPage(const Page &page, const Item &address)
{
    const Document &document = page.document();
    // The address may be the `href` of something that is called so.
    const bool isPart = address.isNode() && hasWordOf(nameOfData(page, address), {"href", "url", "link"});
    const NodeId holder = isPart && document.parent(address.node) != 0 ? document.parent(address.node) : address.node;
    const auto name = page.kind() == DocumentKind::Sheets ? std::nullopt : nameAmongSiblings(page, holder);
    return page.kind() != DocumentKind::Sheets
           && hasWordOf(nameOfData(page, address) + ' ' + nameOfData(page, {holder}) + ' '
                            + (name ? textOf(document, *name) : ""),
                        {"next", "dalsi"});
}

} // namespace sowl
