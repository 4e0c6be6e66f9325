#pragma once

#include "crawler/render/Alignment.h"
#include "crawler/render/Snapshot.h"

namespace sowl {

/// Without its indexes and its failure.
Page copyOf(const Page &page);

/// The tree that a crawl would see of the open page, with the way to the browser's live nodes and back.
class PageTree
{
public:
    /// The rendered tree.
    explicit PageTree(std::shared_ptr<Snapshot> snapshot) : m_snapshot(std::move(snapshot)) {}
    /// A page that no browser shows.
    explicit PageTree(std::shared_ptr<Page> page) : m_downloaded(std::move(page)) {}
    /// The downloaded tree.
    PageTree(std::shared_ptr<Snapshot> snapshot, std::shared_ptr<Page> downloaded, Alignment alignment)
        : m_snapshot(std::move(snapshot)), m_downloaded(std::move(downloaded)),
          m_alignment(std::make_shared<Alignment>(std::move(alignment)))
    {
    }

    /// A `Page` serves one thread, so another gets a tree with a page of its own.
    PageTree forAnotherThread() const
    {
        PageTree tree = *this;
        tree.m_copy = std::make_shared<Page>(copyOf(page()));
        return tree;
    }
    /// The one that it was copied from, to hand back to that thread.
    PageTree original() const
    {
        PageTree tree = *this;
        tree.m_copy.reset();
        return tree;
    }
    /// Also if one is a copy for another thread.
    bool operator==(const PageTree &other) const
    {
        return m_snapshot == other.m_snapshot && m_downloaded == other.m_downloaded;
    }

    Page &page() const
    {
        if (m_copy)
            return *m_copy;
        return m_downloaded ? *m_downloaded : m_snapshot->page;
    }
    const Document &document() const { return page().document(); }
    bool isRendered() const { return !m_downloaded; }
    int generation() const { return m_snapshot ? m_snapshot->generation : 0; }

    // These give `noNode` for a node that the other side lacks.
    NodeId liveOf(NodeId node) const { return m_alignment ? m_alignment->renderedOf(node) : node; }
    NodeId nodeOf(NodeId live) const { return m_alignment ? m_alignment->downloadedOf(live) : live; }
    /// The live ids of its first and its last node.
    std::pair<NodeId, NodeId> liveEndsOf(const Item &item) const;

private:
    std::shared_ptr<Snapshot> m_snapshot;
    std::shared_ptr<Page> m_downloaded;
    std::shared_ptr<const Alignment> m_alignment;
    std::shared_ptr<Page> m_copy;
};

} // namespace sowl
