#pragma once

#include <string>
#include <string_view>

namespace sowl {

/// What a well-known prefix stands for; it must be one of the table's. RDFa's and schema.org's contexts are made of
/// these, so a row may be added but never changed.
std::string commonNamespace(std::string_view prefix);

} // namespace sowl
