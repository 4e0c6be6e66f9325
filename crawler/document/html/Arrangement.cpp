#include "crawler/document/html/Arrangement.h"

#include <numeric>

namespace sowl::html {

using Kind = Document::Kind;

Tree::Arrangement::Arrangement(Tree &tree, bool keepsTemplates)
    : m_tree(tree), m_nodes(tree.m_document.m_nodes), m_keepsTemplates(keepsTemplates), m_starts(m_nodes.size() + 2),
      m_children(m_nodes.size()), m_holdsTemplate(m_nodes.size())
{
    for (const Document::Node &node : m_nodes) {
        if (node.parent != noNode)
            ++m_starts[node.parent + 2];
    }
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    for (NodeId id = 1; id < m_nodes.size(); ++id) {
        if (const NodeId parent = m_nodes[id].parent; parent != noNode) {
            m_children[m_starts[parent + 1]++] = id;
            if (m_nodes[id].unread && is(id, "template"))
                m_holdsTemplate[parent] = true;
        }
    }
    std::unordered_set<NodeId> disordered;
    for (const auto &[id, rank] : tree.m_ranks) {
        const NodeId parent = m_nodes[id].parent;
        if (parent == noNode || !disordered.insert(parent).second)
            continue;
        std::ranges::sort(&m_children[m_starts[parent]], &m_children[m_starts[parent + 1]], {}, [&](NodeId child) {
            const auto moved = tree.m_ranks.find(child);
            return moved == tree.m_ranks.end() ? uint64_t(child) << 32 | UINT32_MAX : moved->second;
        });
    }
}

bool Tree::Arrangement::is(NodeId node, std::string_view name) const
{
    return m_nodes[node].content.size == name.size() && m_nodes[node].kind == Kind::Element && !m_nodes[node].foreign
           && m_tree.name(node) == name;
}

std::span<const NodeId> Tree::Arrangement::childrenOf(NodeId node) const
{
    return std::span(m_children).subspan(m_starts[node], m_starts[node + 1] - m_starts[node]);
}

NodeId Tree::Arrangement::shadowRootOf(NodeId element)
{
    if (!m_holdsTemplate[element] || m_keepsTemplates || m_nodes[element].foreign)
        return noNode;
    const std::string_view name = m_tree.name(element);
    if (!contains(name, '-')
        && !isOneOf(name, {"article", "aside", "blockquote", "body", "div", "footer", "h1", "h2", "h3", "h4", "h5",
                           "h6", "header", "main", "nav", "p", "section", "span"}))
        return noNode;
    for (const NodeId child : childrenOf(element)) {
        if (is(child, "template")
            && isOneOf(toLower(m_tree.attribute(child, "shadowrootmode").value_or("")), {"open", "closed"}))
            return child;
    }
    return noNode;
}

/// Whether the host has a child that is shown in place of what the slot holds.
bool Tree::Arrangement::isFilled(NodeId slot, NodeId root)
{
    const auto [filled, isNew] = m_filledSlots.try_emplace(root);
    for (const NodeId child : isNew ? childrenOf(m_nodes[root].parent) : std::span<const NodeId>()) {
        if (child != root && m_nodes[child].kind != Kind::Comment)
            filled->second.emplace(m_tree.attribute(child, "slot").value_or(""));
    }
    return filled->second.contains(std::string(m_tree.attribute(slot, "name").value_or("")));
}

/// The first `selectedcontent` of a `select` shows a copy of the chosen option (HTML, 4.10.17).
NodeId Tree::Arrangement::chosenOptionFor(NodeId display)
{
    constexpr int mostLevels = 32;
    NodeId select = m_nodes[display].parent;
    for (int level = 0; select != 0 && !is(select, "select"); select = m_nodes[select].parent) {
        if (is(select, "option") || is(select, "selectedcontent") || ++level == mostLevels)
            return noNode;
    }
    if (select == 0 || m_tree.attribute(select, "multiple") || !m_servedSelects.insert(select).second)
        return noNode;
    NodeId chosen = noNode;
    for (std::vector waiting{select}; !waiting.empty();) {
        const NodeId node = waiting.back();
        waiting.pop_back();
        if (is(node, "option")) {
            if (m_tree.attribute(node, "selected") || (chosen == noNode && !m_tree.attribute(node, "disabled")))
                chosen = node;
        } else if (node == select || (node != display && !is(node, "select") && !is(node, "datalist"))) {
            waiting.insert(waiting.end(), childrenOf(node).rbegin(), childrenOf(node).rend());
        }
    }
    return chosen;
}

std::span<const NodeId> Tree::Arrangement::shownChildrenOf(NodeId node, NodeId enclosingRoot)
{
    if (m_nodes[node].unread && is(node, "template") && !m_keepsTemplates)
        return {};
    if (enclosingRoot != noNode && is(node, "slot") && isFilled(node, enclosingRoot))
        return {};
    const NodeId option = is(node, "selectedcontent") ? chosenOptionFor(node) : noNode;
    return childrenOf(option == noNode ? node : option);
}

void Tree::Arrangement::joinText(Slice &text, Slice more)
{
    const std::string added(m_tree.view(more));
    if (text.start + text.size != m_tree.m_addedStart + m_tree.m_added.size())
        text = m_tree.store(std::string(m_tree.view(text)));
    text.size += m_tree.store(added).size;
}

bool Tree::Arrangement::apply(size_t mostNodes)
{
    Document &document = m_tree.m_document;
    std::vector<Document::Node> nodes;
    std::vector<uint64_t> marks;
    nodes.reserve(m_nodes.size());
    marks.reserve(m_nodes.size());
    nodes.emplace_back();
    marks.emplace_back();
    for (std::vector<Level> levels{{childrenOf(0)}}; !levels.empty();) {
        Level &level = levels.back();
        if (level.children.empty()) {
            levels.pop_back();
            continue;
        }
        const NodeId id = level.children.front();
        level.children = level.children.subspan(1);
        const Document::Node &node = m_nodes[id];
        if (id == level.shadowRoot)
            continue;
        if (node.kind == Kind::Text && nodes.back().kind == Kind::Text && nodes.back().parent == level.parent) {
            joinText(nodes.back().content, node.content);
            continue;
        }
        const auto newId = NodeId(nodes.size());
        if (newId > mostNodes)
            return false;
        nodes.emplace_back(node).parent = level.parent;
        marks.push_back(document.m_marks[id]);
        if (node.kind != Kind::Element)
            continue;
        const NodeId around = level.enclosingRoot;
        const NodeId root = shadowRootOf(id);
        levels.push_back({shownChildrenOf(id, around), newId, root, around});
        if (root != noNode)
            levels.push_back({childrenOf(root), newId, noNode, root});
    }
    document.m_nodes = std::move(nodes);
    document.m_marks = std::move(marks);
    return true;
}

} // namespace sowl::html
