#pragma once

#include "crawler/document/html/Tree.h"

#include <unordered_set>

namespace sowl::html {

/// Puts a tree's nodes into the document's order, as the browser's snapshots have them: a shadow root's content comes
/// before its host's own children, and any other template is empty.
class Tree::Arrangement
{
public:
    Arrangement(Tree &tree, bool keepsTemplates);

    /// False if that takes more than `mostNodes`.
    bool apply(size_t mostNodes);

private:
    struct Level
    {
        std::span<const NodeId> children;
        NodeId parent = 0;          ///< Its new id.
        NodeId shadowRoot = noNode; ///< It is passed over among the children.
        NodeId enclosingRoot = noNode;
    };

    bool is(NodeId node, std::string_view name) const;
    std::span<const NodeId> childrenOf(NodeId node) const;
    std::span<const NodeId> shownChildrenOf(NodeId node, NodeId enclosingRoot);
    NodeId shadowRootOf(NodeId element);
    bool isFilled(NodeId slot, NodeId root);
    NodeId chosenOptionFor(NodeId display);
    void joinText(Slice &text, Slice more);

    Tree &m_tree;
    const std::span<const Document::Node> m_nodes;
    const bool m_keepsTemplates;
    std::vector<uint32_t> m_starts; ///< Of each node's children.
    std::vector<NodeId> m_children;
    std::vector<bool> m_holdsTemplate;
    std::unordered_map<NodeId, std::unordered_set<std::string>> m_filledSlots; ///< By shadow root.
    std::unordered_set<NodeId> m_servedSelects;
};

} // namespace sowl::html
