#pragma once

#include "crawler/extract/Visit.h"

namespace sowl {

/// Whether the markup keeps room for rows that are not there, as that of a list does which draws only those in view.
bool mayDropRows(const Document &document, const Items &rows);

/// Whether the first of `rows` has another place in the list than the first `before`. There must be both.
bool beginsElsewhere(const View &view, const Items &rows, const Paging::Rows &before);
/// For a list that drops the rows which it has scrolled past: whether each of `rows` was among those `before`.
std::vector<bool> rowsStillShown(const View &view, const Items &rows, const Paging::Rows &before);

} // namespace sowl
