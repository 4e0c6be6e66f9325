#pragma once

#include <string_view>

namespace sowl {

enum class Packing { None, Gzip, OtherCompression, Zip, Tar };

/// How a document that begins so is packed. A workbook is a ZIP archive too.
Packing packingOf(std::string_view head);
/// `towns.csv` for `towns.csv.gz`.
std::string_view withoutCompressionSuffix(std::string_view name);
bool isNamedLikeArchive(std::string_view url);

} // namespace sowl
