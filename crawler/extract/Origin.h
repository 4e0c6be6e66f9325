#pragma once

#include "crawler/base/Digest.h"
#include "crawler/document/Item.h"

#include <memory>

namespace sowl {

struct Step;

/// A node or a run of siblings; by default, nothing.
struct Spot
{
    NodeId node = 0;
    NodeId runEnd = 0; ///< 0 for a single node.

    static Spot of(const Item &item) { return {item.node, item.isRun() ? item.runEnd : 0}; }
    Item item() const { return runEnd == 0 ? Item{node} : Item::run(node, runEnd); }
    bool isEmpty() const { return node == 0; }
};

/// A page in the state in which steps read it, and what it takes to read it again.
struct SeenPage
{
    enum class Way : uint8_t {
        Address, ///< Its address alone leads to it.
        Inline,  ///< It may depend on the requests before it.
        Event,
        Form,
    };

    std::string address;
    Way way = Way::Address;
    bool isRendered = false;
    Digest tree; ///< By `digestOfTree`.

    size_t templateIndex = 0;
    const Step *pager = nullptr; ///< If set, only its steps ran. It lives in the plan.
    std::string individual;      ///< The one that the visit came with.
    Digest mintingPlace;
};

/// Where a triple came from. Only the editor asks for it.
struct Origin
{
    std::shared_ptr<const SeenPage> page; ///< Null for a declaration.
    uint32_t step = 0;                    ///< Its index in `Plan::facts`.
    Spot element;                         ///< Empty for a constant, and for the page as a whole.
    /// The element of the individual that it describes. Nothing if that was made on another page, or before an event.
    std::optional<Spot> record;
};

/// Equal for trees that differ at most in classes, styles, scripts and comments; their node ids mean the same.
Digest digestOfTree(const Document &document);

} // namespace sowl
