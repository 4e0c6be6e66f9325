#pragma once

#include "editor/authoring/selectors/Nodes.h"

namespace sowl {

/// A value that lies outside the records that it belongs to: a group's heading, or the town beside a nested venue.
class OuterValue
{
public:
    /// `records` must outlive this, and have at least one.
    OuterValue(Page &page, const Items &records, NodeId node);

    /// The record that the value goes with.
    const Item &owner() const { return *m_owner; }
    /// Whether it lies in a group that has no record, so that `owner` is only the nearest one.
    bool isOrphan() const;
    /// Whether each group has its value in an element around it, which a selector must not leave.
    bool isEnclosed() const { return m_isEnclosed; }
    /// What stands for the value for another record, or `noNode` if its group has none.
    NodeId valueFor(const Item &record) const;

private:
    NodeId commonAncestorOf(const Item &record) const;
    NodeId scopeOf(const Item &record) const;
    Nodes likesIn(NodeId scope) const;
    bool headsIn(NodeId scope) const;

    const Document &m_document;
    const Items &m_records;
    NodeId m_node;
    Nodes m_likes;
    const Item *m_owner = nullptr;
    NodeId m_scope = 0;
    bool m_heads = true;
    bool m_isEnclosed = false;
};

} // namespace sowl
