#pragma once

#include "crawler/document/Item.h"

namespace sowl {

/// A piece of an element's text, which steps take for the element with only that text. `number` counts from 1.
inline Item splitPart(NodeId element, uint32_t number, std::string text)
{
    return {element, Item::Kind::String, 0, number, std::move(text)};
}

inline bool isSplitPart(const Item &item)
{
    return item.kind == Item::Kind::String && item.runEnd == 0 && item.index > 0;
}

} // namespace sowl
