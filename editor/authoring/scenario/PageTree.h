#pragma once

#include "crawler/render/Alignment.h"
#include "crawler/render/Snapshot.h"

namespace sowl {

/// The tree that a crawl would see of the open page, with the way to the browser's live nodes and back.
class PageTree
{
public:
    /// The rendered tree.
    explicit PageTree(std::shared_ptr<Snapshot> snapshot) : m_snapshot(std::move(snapshot)) {}
    /// A page that no browser shows.
    explicit PageTree(std::shared_ptr<Page> page) : m_downloaded(std::move(page)) {}
    /// The downloaded tree.
    PageTree(std::shared_ptr<Snapshot> snapshot, std::shared_ptr<Page> downloaded)
        : m_snapshot(std::move(snapshot)), m_downloaded(std::move(downloaded)),
          m_alignment(std::make_shared<Alignment>(m_snapshot->page.document(), m_downloaded->document()))
    {
    }

    Page &page() const { return m_downloaded ? *m_downloaded : m_snapshot->page; }
    const Document &document() const { return page().document(); }
    int generation() const { return m_snapshot ? m_snapshot->generation : 0; }

    // These give `noNode` for a node that the other side lacks.
    NodeId liveOf(NodeId node) const { return m_alignment ? m_alignment->renderedOf(node) : node; }
    NodeId nodeOf(NodeId live) const { return m_alignment ? m_alignment->downloadedOf(live) : live; }

private:
    std::shared_ptr<Snapshot> m_snapshot;
    std::shared_ptr<Page> m_downloaded;
    std::shared_ptr<const Alignment> m_alignment;
};

} // namespace sowl
