#pragma once

#include "crawler/document/StoredSheet.h"

namespace sowl {

/// Each sheet is in order. One that holds only a chart has no rows.
Result<StoredWorkbook> readXlsx(std::string_view bytes, CellBudget &budget);

} // namespace sowl
