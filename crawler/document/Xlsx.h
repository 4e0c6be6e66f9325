#pragma once

#include "crawler/document/StoredSheet.h"

namespace sowl {

/// Each sheet is in order. One that holds only a chart has no rows. `takeRows` is called now and then, and at the end
/// of each sheet, to remove the rows of the last sheet so far.
Result<StoredWorkbook> readXlsx(std::string_view bytes, CellBudget &budget,
                                const std::function<Failure(StoredWorkbook &)> &takeRows = {});

/// The formula to write for a cell. Empty for a cell that is written as its value.
using FormulaChoice = std::function<std::string(const StoredCell &cell)>;

/// A plain XLSX file of the values, formulas and names, for a program that is to calculate them. It has no formats.
std::string writeXlsx(const StoredWorkbook &workbook, const FormulaChoice &formulaOf);

} // namespace sowl
