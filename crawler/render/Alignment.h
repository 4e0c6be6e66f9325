#pragma once

#include "crawler/document/Document.h"

namespace sowl {

/// Which nodes of a rendered page are which of the downloaded one, after scripts have added, sorted and wrapped some.
class Alignment
{
public:
    Alignment(const Document &rendered, const Document &downloaded);

    // These give `noNode` for a node that the other tree lacks.
    NodeId downloadedOf(NodeId rendered) const { return m_downloaded[rendered]; }
    NodeId renderedOf(NodeId downloaded) const { return m_rendered[downloaded]; }

private:
    class Keys;

    void pair(NodeId rendered, NodeId downloaded);
    void pairChildren(const Keys &rendered, const Keys &downloaded, NodeId parent);

    std::vector<NodeId> m_downloaded;
    std::vector<NodeId> m_rendered;
};

} // namespace sowl
