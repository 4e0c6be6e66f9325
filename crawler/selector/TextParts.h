#pragma once

#include "crawler/document/Item.h"

namespace sowl {

class Page;

enum class TextPartKind { Lines, Paragraphs };

/// The content of `scope` as runs, cut at each block and `hr`, and at each `br` or only at each empty line.
Items selectParts(TextPartKind kind, Page &page, const Item &scope);

} // namespace sowl
