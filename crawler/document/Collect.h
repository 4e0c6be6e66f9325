#pragma once

#include "crawler/document/Item.h"

namespace sowl {

/// Shows `collector` the content of `item` in document order, and gives its `result`.
template<typename Collector>
auto collect(const Document &document, const Item &item, const Items &except, Collector collector)
{
    const bool isLeaf = item.isNode() && item.node != 0 && !document.isElement(item.node);
    if (isLeaf)
        collector.text(document.data(item.node), item.node);
    std::vector<NodeId> open;
    auto omitted = except.begin();
    NodeId omittedEnd = 0;
    const NodeId end = item.contentEnd(document);
    for (NodeId node = item.contentBegin(); node < end || !open.empty();) {
        if (!open.empty() && node >= document.end(open.back())) {
            collector.close(document, open.back());
            open.pop_back();
            continue;
        }
        for (; omitted != except.end() && omitted->node <= node; ++omitted)
            omittedEnd = std::max(omittedEnd, omitted->contentEnd(document));
        if (node < omittedEnd) {
            collector.omit(document, node);
        } else if (document.kind(node) == Document::Kind::Text) {
            collector.text(document.data(node).substr(node == item.node ? item.index : 0), node);
        } else if (!document.isElement(node)) {
            collector.comment(document.data(node));
        } else if (collector.open(document, node)) {
            open.push_back(node++);
            continue;
        }
        node = document.end(node);
    }
    return std::move(collector.result);
}

} // namespace sowl
