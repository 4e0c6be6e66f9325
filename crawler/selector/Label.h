#pragma once

#include "crawler/document/Item.h"

namespace sowl {

class Page;

/// The form in which labels are compared: folded, and without a trailing colon.
std::string labelKey(std::string_view text);

/// What follows each innermost element in `scope` whose text has this key.
Items selectByLabel(const std::string &key, Page &page, const Item &scope);

} // namespace sowl
