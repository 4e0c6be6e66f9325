#include "editor/authoring/selectors/Records.h"

#include "crawler/selector/Selector.h"

namespace sowl {

Items Records::itemsIn(const Document &document, const Item &context) const
{
    if (!parts.empty())
        return runs;
    Items items;
    for (const NodeId like : likes)
        items.push_back({like});
    return spans ? spansOf(document, items, context) : items;
}

} // namespace sowl
