#include "crawler/selector/JsonItems.h"

#include "crawler/base/CharacterReferences.h"
#include "crawler/document/AssignedJson.h"
#include "crawler/document/JsonTree.h"
#include "crawler/document/MendedJson.h"
#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

constexpr size_t deepestEmbedded = 512;
constexpr NodeId topValue = 1;

/// Such an item has its JSON in `computed`. `runEnd` is its place in the tree of the whole text, which keeps equal
/// values apart and in order.
bool isEmbedded(const Item &item)
{
    return item.kind == Item::Kind::String && item.runEnd > 0;
}

bool isValueOfPage(const Page &page, const Item &item)
{
    return page.kind() == DocumentKind::Json && item.isNode()
           && (item.node == 0 ? page.document().size() > topValue : page.document().isElement(item.node));
}

bool isInJsonLdBlock(const Document &document, const Item &item)
{
    const bool isText = item.node != 0 && !document.isElement(item.node);
    return isJsonLdBlock(document, isText ? document.parent(item.node) : item.node);
}

/// With its white space, and even a script's.
std::string_view exactTextOf(const Document &document, const Item &item)
{
    if (item.kind == Item::Kind::Attribute)
        return document.attributeValue(item.node, item.index);
    if (!item.isNode())
        return item.computed;
    const bool hasOneChild = document.end(item.node) == item.node + 2;
    const NodeId text = hasOneChild ? item.node + 1 : item.node;
    return document.kind(text) == Document::Kind::Text ? document.data(text) : std::string_view();
}

std::vector<NodeId> find(const jsonpath::Query &query, const Document &tree, NodeId root, Page &page)
{
    auto nodes = jsonpath::evaluate(query, tree, root);
    if (nodes)
        return std::move(*nodes);
    page.fail(nodes.error());
    return {};
}

Items selectInText(const jsonpath::Query &query, Page &page, const Item &context)
{
    const Document &document = page.document();
    const std::string_view text = exactTextOf(document, context);
    if (trimmed(text).empty() && context.node != 0 && document.elementCount(context.node) == 0)
        return {};
    const auto parse = [&](std::string_view json) {
        Result<Document> tree = parseJsonTree(json, deepestEmbedded);
        return tree ? std::move(tree)
                    : parseJsonTree((isInJsonLdBlock(document, context) ? mendJsonLdBlock(json) : mendJson(json)).json,
                                    deepestEmbedded);
    };
    Items items;
    NodeId before = isEmbedded(context) ? context.runEnd - topValue : 0;
    bool isJson = false;
    const auto search = [&](const Result<Document> &tree) {
        if (!tree)
            return;
        for (const NodeId node : find(query, *tree, topValue, page))
            items.push_back({context.node, Item::Kind::String, before + node, context.index, jsonTextOf(*tree, node)});
        before += tree->size();
        isJson = true;
    };
    search(parse(text));
    const auto remark = [&](const QString &message) {
        if (!page.remarks().contains(message))
            page.remark(message);
    };
    bool hasUnreadData = false;
    for (const std::string &value : isJson ? std::vector<std::string>() : assignedValuesIn(text)) {
        Result<Document> tree = parse(value);
        if (!tree)
            tree = parse(jsonOfLiteral(value));
        // Code has such brackets too, but seldom quotes its names.
        hasUnreadData |= !tree && holds(value, "\":");
        search(tree);
    }
    if (!isJson)
        remark(Tr::tr("a \"jsonpath\" selector finds nothing here, since neither the document nor "
                      "the text that it is applied to is JSON"));
    else if (hasUnreadData)
        remark(Tr::tr("a script also assigns data that is no JSON, which a \"jsonpath\" selector cannot search"));
    return items;
}

JsonContent contentOf(const Document &tree, NodeId value)
{
    JsonContent content{.isArray = tree.is(value, "array")};
    for (NodeId node = value; node < tree.end(value); node = tree.is(node, "array") ? node + 1 : tree.end(node)) {
        if (tree.is(node, "object"))
            content.hasObjects = true;
        else if (!tree.is(node, "array") && !tree.is(node, "null"))
            content.scalars.push_back({std::string(scalarOf(tree, node)), tree.isTyped(node), node});
    }
    return content;
}

} // namespace

Items selectByJsonPath(const jsonpath::Query &query, Page &page, const Item &context)
{
    // A span stands for its first value.
    const Item start = context.isRun() ? Item{context.node} : context;
    if (!isValueOfPage(page, start))
        return selectInText(query, page, start);
    const auto nodes = find(query, page.document(), std::max(start.node, topValue), page);
    // Some services wrap their answer in a string.
    if (nodes.empty() && page.document().is(start.node, "string")) {
        if (const std::string_view text = exactTextOf(page.document(), start);
            (text.starts_with('{') || text.starts_with('[')) && isJson(text))
            return selectInText(query, page, start);
    }
    return transformed<Items>(nodes, [](NodeId node) { return Item{node}; });
}

std::optional<JsonContent> jsonContentOf(const Page &page, const Item &item)
{
    if (isValueOfPage(page, item))
        return contentOf(page.document(), std::max(item.node, topValue));
    if (!isEmbedded(item))
        return {};
    const Result<Document> tree = parseJsonTree(item.computed, deepestEmbedded);
    JsonContent content = tree ? contentOf(*tree, topValue) : JsonContent();
    for (JsonContent::Scalar &scalar : content.scalars) {
        scalar.node = item.node;
        if (isInJsonLdBlock(page.document(), item))
            scalar.text = withReferencesResolved(scalar.text);
    }
    return content;
}

std::string jsonTextOf(const Page &page, const Item &item)
{
    return isEmbedded(item) ? item.computed : jsonTextOf(page.document(), std::max(item.node, topValue));
}

} // namespace sowl
