#pragma once

#include "ontology/Result.h"

#include <atomic>

namespace sowl {

// Both run Gnumeric's `ssconvert` in a private folder, with an empty environment and under limits. They give an XLSX
// file with a result for each formula. `stop` may be null.

/// For XLS and ODS.
Result<QByteArray> convertByGnumeric(std::string_view workbook, const std::atomic<bool> *stop);
Result<QByteArray> calculateByGnumeric(std::string_view xlsx, const std::atomic<bool> *stop);

} // namespace sowl
