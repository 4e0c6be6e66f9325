#pragma once

#include "crawler/document/Sheets.h"

#include <atomic>

namespace sowl {

/// The sheets of an XLSX, XLS or ODS file. Adds to `remarks` which cells hold errors.
Result<std::vector<Sheet>> readWorkbook(std::string_view bytes, QStringList &remarks, const std::atomic<bool> *stop);

} // namespace sowl
