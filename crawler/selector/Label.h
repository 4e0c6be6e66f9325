#pragma once

#include "crawler/document/Item.h"

namespace sowl {

class Page;

/// The form in which labels are compared: as headers are, and without a trailing colon.
std::string labelKey(std::string_view text);

/// What follows each innermost element in `scope` whose text has this key. Labels that are hidden, or have
/// the key only with their hidden parts, count where no other gives a value.
Items selectByLabel(const std::string &key, Page &page, const Item &scope);

} // namespace sowl
