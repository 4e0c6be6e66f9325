#pragma once

#include "crawler/document/Document.h"

#include <algorithm>

namespace sowl {

/// What a selector finds, and what a step stands on.
struct Item
{
    enum class Kind : uint8_t {
        Run, ///< Siblings that act as the children of one element.
        Node,
        Attribute,
        String, ///< Computed by XPath, like `Number`.
        Number,
        Markup, ///< The element `index` of the inner page `runEnd`, with its text as `computed`.
    };

    NodeId node = 0; ///< A run's first node, an attribute's element, a computed value's context.
    Kind kind = Kind::Node;
    NodeId runEnd = 0;  ///< The first node after a run.
    uint32_t index = 0; ///< Which attribute; or how many bytes of its first text a run leaves out.
    std::string computed;

    static Item run(NodeId first, NodeId end, uint32_t skippedBytes = 0)
    {
        return {first, Kind::Run, end, skippedBytes};
    }
    static Item attribute(NodeId element, uint32_t index) { return {element, Kind::Attribute, 0, index}; }

    bool isNode() const { return kind == Kind::Node; }
    bool isRun() const { return kind == Kind::Run; }
    bool isElement(const Document &document) const { return isNode() && document.isElement(node); }
    /// The nodes inside it are those from `contentBegin` up to `contentEnd`.
    NodeId contentBegin() const { return isNode() ? node + 1 : node; }
    NodeId contentEnd(const Document &document) const
    {
        if (isNode())
            return document.end(node);
        return isRun() ? runEnd : node;
    }

    bool operator==(const Item &) const = default;
    auto operator<=>(const Item &) const = default;
};

using Items = std::vector<Item>;

/// Puts into document order, without repeats.
template<typename T>
void sortUnique(std::vector<T> &items)
{
    if (!std::is_sorted(items.begin(), items.end()))
        std::sort(items.begin(), items.end());
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

} // namespace sowl
