#pragma once

#include "editor/authoring/selectors/Nodes.h"
#include "editor/authoring/values/ValueKinds.h"

#include <set>

namespace sowl {

/// What one pass over a page tells of each stretch of it.
class Survey
{
public:
    struct Tally
    {
        uint32_t bytes = 0;     ///< Of text.
        uint32_t linkBytes = 0; ///< Of that, in links to pages.
        uint32_t ownBytes = 0;  ///< Of that, outside the site's frame.
        uint32_t pieces = 0;    ///< Texts that have a letter or a digit.
        uint32_t figures = 0;   ///< Those with a digit.
        uint32_t labels = 0;    ///< Those that end in a colon.
        uint32_t links = 0;
        uint32_t documents = 0;
        uint32_t images = 0;
        uint32_t headings = 0;
        uint32_t dates = 0;
        uint32_t times = 0;
        uint32_t prices = 0;
        uint32_t stamps = 0; ///< Dates and prices.

        bool isEmpty() const { return pieces + links + images == 0; }
    };

    explicit Survey(Page &page);

    Page &page() const { return m_page; }
    const ValueKinds &kinds() const { return m_kinds; }
    Tally tallyOf(const Item &item) const;
    Tally tallyBetween(NodeId from, NodeId to) const;
    uint32_t sumOf(const Items &items, uint32_t Tally::*counter) const;
    /// Whether it lies in what all pages of a site share, such as a menu.
    bool isInFrame(NodeId node) const { return m_isInFrame[node]; }
    /// Whether it lies outside the main region that has the title, or among comments or related things.
    bool isAside(NodeId node) const { return m_isAside[node]; }
    /// Whether a date, a time or a price begins before this node and goes on in it.
    bool continuesValue(NodeId node) const { return m_continuing.contains(node); }
    /// The heading that names the page, or `noNode`.
    NodeId title() const { return m_title; }
    /// The nearest one outside the frame, or `noNode`.
    NodeId headingBefore(NodeId node) const;
    /// The narrowest element that holds the title and most of the page's own text.
    NodeId content() const { return m_content; }

private:
    void markFrames();
    void count();
    void countKinds(const Nodes &line);
    void findTitle();
    void findContent();
    void markAsides();

    Page &m_page;
    const Document &m_document;
    const ValueKinds &m_kinds;
    std::vector<Tally> m_before; ///< For each node, the sum over those before it.
    std::vector<bool> m_isInFrame;
    std::vector<bool> m_isAside;
    std::set<NodeId> m_continuing;
    NodeId m_title = noNode;
    NodeId m_content = 0;
};

} // namespace sowl
