#pragma once

#include "crawler/render/Snapshot.h"

namespace sowl {

/// Finds a node again after its page has changed or was loaded anew. In doubt it finds nothing, never a neighbour.
class NodeLocator
{
public:
    enum class Likeness {
        Equal,
        Similar, ///< It still has most of the words that told it from the other rows.
        Loose,   ///< That, or it is the only one of its kind, as it was before.
    };

    NodeLocator(const Snapshot &snapshot, NodeId node);

    NodeId findIn(const Snapshot &snapshot, Likeness likeness) const;

private:
    using Words = std::set<std::string>;
    /// A child, by its place among those of its kind.
    struct Turn
    {
        size_t kind;
        size_t place;
    };

    NodeId findAnchor(const Snapshot &snapshot, const std::vector<size_t> &kinds, Likeness likeness) const;
    bool hasOwnWords(const Snapshot &snapshot, NodeId node) const;

    // A button is like that of every row, so the way begins at the nearest ancestor whose text is its own.
    std::string m_documentId;
    uint32_t m_key = 0;
    size_t m_kind = 0;
    bool m_isAlone = false;
    Digest m_content;
    std::array<Words, 2> m_ownWords; ///< Of its text, and of its attributes.
    std::vector<Turn> m_way;
    Digest m_targetContent;
    std::string m_targetText;
};

} // namespace sowl
