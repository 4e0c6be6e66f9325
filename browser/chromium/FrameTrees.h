#pragma once

#include "browser/chromium/PageSession.h"
#include "crawler/document/Document.h"

namespace sowl {

/// Makes one tree of a page and its frames of other origins, which no script can read across, and knows afterwards
/// where each node lives.
class FrameTrees
{
public:
    using Clock = PageSession::Clock;

    /// The page, or one such frame, each with the frames of its own origin.
    struct Frame
    {
        std::string id;
        std::string documentId;
        size_t parent = 0; ///< An index into `frames`; the page is the first.
        NodeId host = 0;   ///< Its element, in the parent's own ids.
        size_t size = 0;   ///< How many nodes it has.
    };

    struct Place
    {
        size_t frame = 0;
        NodeId node = 0;
    };

    explicit FrameTrees(PageSession &page) : m_page(page) {}

    /// Gives the answer of the script's `look`, for all frames together.
    Json look(const Json &query, Clock::time_point deadline);
    /// Gives an order to the watchers of all frames.
    void order(std::string_view name, const Json &detail, Clock::time_point deadline);

    // Of the last snapshot.
    const std::vector<Frame> &frames() const { return m_frames; }
    size_t size() const { return m_nodes.empty() ? m_frames.front().size : m_nodes.size(); }
    Place placeOf(NodeId node) const { return node < m_nodes.size() ? m_nodes[node].place : Place{0, node}; }

private:
    struct Node
    {
        Place place;
        uint32_t key = 0;
        bool isTicking = false;
    };

    struct Tree
    {
        Json answer;
        std::vector<Node> nodes;
    };

    Tree lookAt(Frame frame, Json query, std::vector<Frame> &frames, Clock::time_point deadline);
    std::vector<Node> nodesOf(const Json &answer, size_t frame);

    PageSession &m_page;
    std::vector<Frame> m_frames;
    std::vector<Node> m_nodes;                 ///< Empty without such frames.
    std::map<std::string, uint32_t> m_numbers; ///< Of the frames' documents, which keep their keys apart.
};

} // namespace sowl
