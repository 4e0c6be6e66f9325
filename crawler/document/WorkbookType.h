#pragma once

#include "ontology/Result.h"

namespace sowl {

inline constexpr std::string_view xlsType = "application/vnd.ms-excel";
inline constexpr std::string_view xlsxType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";
inline constexpr std::string_view odsType = "application/vnd.oasis.opendocument.spreadsheet";

bool isWorkbookType(std::string_view mediaType);
/// One of the three types by the content, or nothing. Excel 2003's XML counts as XLS.
std::string_view workbookTypeOf(std::string_view bytes);
/// For a file that was taken for a workbook and cannot be read as one: a password, another format, or else damage.
Error whyUnreadable(std::string_view bytes);

} // namespace sowl
