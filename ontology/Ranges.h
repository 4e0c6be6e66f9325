#pragma once

#include <algorithm>
#include <functional>

namespace sowl {

/// What `change` gives for each item, in their order.
template<typename Container>
Container transformed(const auto &items, auto change)
{
    Container result;
    for (const auto &item : items)
        result.insert(result.end(), std::invoke(change, item));
    return result;
}

/// The first item that fits, or null.
auto *findIf(auto &items, auto fits)
{
    const auto found = std::find_if(std::begin(items), std::end(items), fits);
    return found == std::end(items) ? nullptr : &*found;
}

} // namespace sowl
