#pragma once

#include "editor/model/records/RecordTable.h"

#include <QString>

namespace sowl {

/// The rows that have `filter` in some value, whatever its case, by their first values in `column`. Numbers go by their
/// size, and empty cells come last. The column past the last is that of the IRIs, and a negative one keeps the order.
std::vector<uint32_t> orderOfRows(const RecordTable &table, const QString &filter, int column, Qt::SortOrder order);

} // namespace sowl
