#pragma once

#include "crawler/document/CsvReader.h"

namespace sowl {

bool isCsvType(std::string_view mediaType);
/// The delimiter is that of a `sep=` line, else the one that makes the most regular table of the first rows.
CsvSyntax dialectOf(std::string_view text, std::string_view mediaType);
Failure whyNoCsv(std::string_view text);
Result<Sheet> readCsvRows(std::string_view text, const CsvSyntax &dialect, int64_t linesBefore = 0);
/// As a spreadsheet names the sheet of a CSV file.
std::string sheetNameOf(std::string_view url);
/// Reads UTF-8.
Result<Sheet> parseCsv(std::string_view text, std::string_view mediaType);
/// Whether the start of a text that nothing names is a table, and not prose.
bool looksLikeCsv(std::string_view head);

} // namespace sowl
