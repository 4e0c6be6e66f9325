#include "editor/authoring/selectors/OuterValue.h"

#include "crawler/fingerprint/Captions.h"
#include "editor/authoring/selectors/Likeness.h"

namespace sowl {

namespace {

constexpr size_t mostSampled = 100;

/// A heading holds until the next one of its rank, however the page is laid out around them.
Nodes headingsLike(const Document &document, NodeId heading)
{
    Nodes likes;
    for (NodeId node = 0; node < document.size(); ++node) {
        if (document.is(node, document.name(heading)))
            likes.push_back(node);
    }
    return likes;
}

Nodes likesOfValue(Page &page, NodeId node)
{
    const Document &document = page.document();
    if (document.isElement(node))
        return isHeading(document, node) ? headingsLike(document, node) : likesOf(page, node, Item{});
    Nodes texts;
    for (const NodeId holder : likesOfValue(page, document.parent(node))) {
        for (NodeId child = document.firstChild(holder); child != noNode; child = document.next(child)) {
            if (child == node || (!document.isElement(child) && page.shownBytesIn(child) > 1))
                texts.push_back(child);
        }
    }
    std::ranges::sort(texts);
    return texts;
}

} // namespace

OuterValue::OuterValue(Page &page, const Items &records, NodeId node)
    : m_document(page.document()), m_records(records), m_node(node), m_likes(likesOfValue(page, node))
{
    std::erase_if(m_likes, [&](NodeId like) {
        const auto after = std::ranges::upper_bound(records, like, {}, &Item::node);
        return like != node && after != records.begin() && covers(m_document, *(after - 1), like);
    });
    const auto after = std::ranges::upper_bound(records, node, {}, &Item::node);
    const Item &next = after == records.end() ? records.back() : *after;
    const Item &previous = after == records.begin() ? next : *(after - 1);
    // The deeper of two ancestors comes later.
    m_scope = std::max(commonAncestorOf(next), commonAncestorOf(previous));
    m_heads = headsIn(m_scope);
    const bool areEquallyNear = commonAncestorOf(next) == commonAncestorOf(previous);
    m_owner = (areEquallyNear ? m_heads : commonAncestorOf(next) == m_scope) ? &next : &previous;

    size_t sampled = 0;
    size_t alone = 0;
    for (size_t index = 0; index < records.size(); index += 1 + records.size() / mostSampled, ++sampled) {
        const NodeId scope = scopeOf(records[index]);
        alone += m_document.name(scope) == m_document.name(m_scope) && likesIn(scope).size() <= 1;
    }
    m_isEnclosed = likesIn(m_scope).size() == 1 && m_likes.size() > 1 && 4 * alone >= 3 * sampled;
}

NodeId OuterValue::commonAncestorOf(const Item &record) const
{
    NodeId up = m_node;
    while (!covers(m_document, {up}, record.node))
        up = m_document.parent(up);
    return up;
}

Nodes OuterValue::likesIn(NodeId scope) const
{
    return {std::ranges::lower_bound(m_likes, scope), std::ranges::lower_bound(m_likes, m_document.end(scope))};
}

bool OuterValue::headsIn(NodeId scope) const
{
    const auto first = std::ranges::lower_bound(m_records, scope, {}, &Item::node);
    return first == m_records.end() || likesIn(scope).front() < first->node;
}

NodeId OuterValue::scopeOf(const Item &record) const
{
    NodeId scope = record.node;
    for (NodeId up = m_owner->node; up != m_scope && scope != 0; up = m_document.parent(up))
        scope = m_document.parent(scope);
    return covers(m_document, {m_scope}, record.node) ? m_scope : scope;
}

bool OuterValue::isOrphan() const
{
    // The owner has such a value of its own, nearer to it than this one.
    NodeId group = m_owner->node;
    while (group != m_scope && m_document.parent(group) != m_scope)
        group = m_document.parent(group);
    return group != m_scope && !likesIn(group).empty();
}

NodeId OuterValue::valueFor(const Item &record) const
{
    const bool holdsOn = m_heads && !m_isEnclosed && isHeading(m_document, m_node);
    const Nodes likes = likesIn(holdsOn ? 0 : scopeOf(record));
    if (likes.size() <= 1 && (m_heads || likesIn(m_scope).size() == 1))
        return likes.empty() || (m_heads && likes.front() > record.node) ? noNode : likes.front();
    const auto after = std::ranges::upper_bound(likes, record.node);
    if (m_heads)
        return after == likes.begin() ? noNode : *(after - 1);
    // What follows the next record is that one's.
    const auto next = std::ranges::upper_bound(m_records, record.node, {}, &Item::node);
    return after == likes.end() || (next != m_records.end() && next->node < *after) ? noNode : *after;
}

} // namespace sowl
