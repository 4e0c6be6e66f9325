#pragma once

#include "crawler/document/Item.h"

#include <functional>
#include <memory>

namespace sowl {

class Page;

/// An element of the HTML that a string of JSON holds.
struct InnerItem
{
    std::shared_ptr<Page> page;
    Item item;
};

using Select = std::function<Items(Page &, const Item &)>;

/// Nothing unless `item` stands for one.
std::optional<InnerItem> innerItemOf(const Page &page, const Item &item);
/// Applies `select` to `context`, which stands for one.
Items selectInInnerItem(const Select &select, Page &page, const Item &context);
/// Applies it to the HTML in `context`, if that is a string of JSON.
Items selectInJsonString(const Select &select, Page &page, const Item &context);

} // namespace sowl
