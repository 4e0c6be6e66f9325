#include "editor/authoring/scenario/PageTree.h"

namespace sowl {

Page copyOf(const Page &page)
{
    Page copy(page.document(), page.url(), page.encoding(), page.hasMisfitBytes(), page.kind());
    copy.keep(page.download());
    for (const QString &remark : page.remarks())
        copy.remark(remark);
    return copy;
}

std::pair<NodeId, NodeId> PageTree::liveEndsOf(const Item &item) const
{
    NodeId last = item.node;
    while (item.isRun() && document().next(last) < item.runEnd)
        last = document().next(last);
    return {liveOf(item.node), liveOf(last)};
}

} // namespace sowl
