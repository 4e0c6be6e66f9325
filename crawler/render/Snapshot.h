#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Json.h"
#include "crawler/document/Item.h"
#include "crawler/document/Page.h"

#include <set>

namespace sowl {

/// The browser's tree at one moment. Its node ids lead back to live nodes until the next one is taken.
struct Snapshot
{
    int generation = 0;
    Page page;
    std::string documentId;
    std::vector<uint32_t> keys; ///< Empty if they are the ids.
    std::set<uint32_t> ticking; ///< The keys of elements that a clock keeps changing.

    /// From the answer of the script's `snapshot`.
    static std::optional<Snapshot> read(const Json &answer);
    Snapshot copy() const;

    /// What a node is known by in all snapshots of its document.
    uint32_t keyOf(NodeId node) const { return keys.empty() ? node : keys[node]; }
    NodeId nodeWithKey(uint32_t key) const;
    /// Whether the node lies in an element that is ticking here or in `later`.
    bool ticks(NodeId node, const Snapshot &later) const;
};

/// A row's text and links, but not its classes: a row that was `last` on one page is not on the next.
/// The digits of what `ticks` do not count.
Digest contentOf(const Document &document, const Item &row, const std::function<bool(NodeId)> &ticks = {});
Digest contentOf(const Snapshot &snapshot, const Item &row, const Snapshot &later);

} // namespace sowl
