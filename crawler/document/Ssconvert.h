#pragma once

#include "ontology/Result.h"

namespace sowl {

// Both run Gnumeric's `ssconvert` in a private folder, with an empty environment and under limits. They give an XLSX
// file with a result for each formula.

/// For XLS and ODS.
Result<QByteArray> convertByGnumeric(std::string_view workbook);
Result<QByteArray> calculateByGnumeric(std::string_view xlsx);

} // namespace sowl
