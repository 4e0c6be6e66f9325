#include "crawler/document/XPathMirror.h"

#include "crawler/document/SplitPart.h"

#include <cassert>

namespace sowl {

XPathMirror::XPathMirror(const Document &document) : m_nodes(document.size())
{
    m_nodes[0] = m_tree.root();
    m_ids.reserve(document.size());
    m_ids[m_tree.internal_object()] = 0;
    for (NodeId id = 1; id < document.size(); ++id) {
        pugi::xml_node parent = m_nodes[document.parent(id)];
        pugi::xml_node &node = m_nodes[id];
        if (document.isElement(id)) {
            node = parent.append_child(std::string(document.name(id)).c_str());
            for (uint32_t index = 0; index < document.attributeCount(id); ++index) {
                node.append_attribute(std::string(document.attributeName(id, index)).c_str())
                    .set_value(std::string(document.attributeValue(id, index)).c_str());
            }
        } else {
            node =
                parent.append_child(document.kind(id) == Document::Kind::Text ? pugi::node_pcdata : pugi::node_comment);
            node.set_value(std::string(document.data(id)).c_str());
        }
        m_ids[node.internal_object()] = id;
    }
}

const pugi::xpath_query &XPathMirror::bound(const XPathQuery &query)
{
    // The editor tries thousands of selectors on one page.
    constexpr size_t mostBound = 256;
    if (m_bound.size() > mostBound)
        m_bound.clear();
    const auto [entry, isNew] = m_bound.try_emplace(query.text);
    Bound &made = entry->second;
    if (!isNew)
        return made.query;
    const std::vector<std::string> &paths = query.hoisted.paths;
    for (size_t index = 0; index < paths.size(); ++index)
        made.paths.set(HoistedXPath::nameOf(index).c_str(), m_tree.select_nodes(paths[index].c_str(), &made.paths));
    return made.query = pugi::xpath_query(query.hoisted.expression.c_str(), &made.paths);
}

Items XPathMirror::evaluate(const XPathQuery &written, const Document &document, const Item &context)
{
    const pugi::xpath_query &query =
        written.hoisted.paths.empty() || context == Item() ? written.compiled : bound(written);
    assert(document.size() == m_nodes.size()); // It is the document that was mirrored.
    const pugi::xml_node node = m_nodes[context.node];
    if (context.isNode())
        return evaluateAt(query, node, context);
    if (context.kind == Item::Kind::Attribute)
        return evaluateAt(query, {*std::next(node.attributes_begin(), context.index), node}, context);
    if (isSplitPart(context) && document.isElement(context.node))
        return evaluateOnPart(query, context);
    if (!context.isRun())
        return {};

    // For the time of the query, the run's nodes get a parent of their own.
    pugi::xml_node parent = node.parent();
    pugi::xml_node wrapper = parent.insert_child_before("sowl-run", node);
    for (NodeId id = context.node; id < context.runEnd; id = document.end(id))
        wrapper.append_move(m_nodes[id]);
    Items items = evaluateAt(query, wrapper, context);
    while (const pugi::xml_node child = wrapper.first_child())
        parent.insert_move_before(child, wrapper);
    parent.remove_child(wrapper);
    return items;
}

Items XPathMirror::evaluateOnPart(const pugi::xpath_query &query, const Item &part)
{
    // For the time of the query, the part is all that its element holds.
    pugi::xml_node element = m_nodes[part.node];
    pugi::xml_node content = m_tree.append_child("sowl-content");
    while (const pugi::xml_node child = element.first_child())
        content.append_move(child);
    element.append_child(pugi::node_pcdata).set_value(part.computed.c_str());
    Items items = evaluateAt(query, element, part);
    element.remove_children();
    while (const pugi::xml_node child = content.first_child())
        element.append_move(child);
    m_tree.remove_child(content);
    std::ranges::replace(items, Item{part.node}, part);
    sortUnique(items);
    return items;
}

Items XPathMirror::evaluateAt(const pugi::xpath_query &query, const pugi::xpath_node &start, const Item &context) const
{
    if (query.return_type() != pugi::xpath_type_node_set) {
        const bool isText = query.return_type() == pugi::xpath_type_string;
        std::string text = query.evaluate_string(start);
        if (text.empty() || (!isText && text == "NaN"))
            return {};
        return {{.node = context.node,
                 .kind = isText ? Item::Kind::String : Item::Kind::Number,
                 .computed = std::move(text)}};
    }
    Items items;
    pugi::xml_attribute lastAttribute;
    uint32_t index = 0;
    for (const pugi::xpath_node &found : query.evaluate_node_set(start)) {
        const pugi::xml_node node = found.attribute() ? found.parent() : found.node();
        const auto id = m_ids.find(node.internal_object());
        if (id == m_ids.end()) {
            items.push_back(context);
        } else if (found.attribute()) {
            // Counting from the first each time would take quadratic time for `@*`.
            pugi::xml_attribute at = found.attribute();
            uint32_t steps = 0;
            for (; at && at != lastAttribute; at = at.previous_attribute())
                ++steps;
            index = at ? index + steps : steps - 1;
            lastAttribute = found.attribute();
            items.push_back(Item::attribute(id->second, index));
        } else {
            items.push_back({id->second});
        }
    }
    // pugixml's own sort walks the siblings for each comparison.
    sortUnique(items);
    return items;
}

} // namespace sowl
