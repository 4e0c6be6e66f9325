#pragma once

#include "ontology/Term.h"

#include <compare>
#include <optional>

namespace sowl::shacl {

/// Whether its text fits its datatype. Any text fits one that is not XML Schema's.
bool isWellFormed(const Term &literal);
/// Unordered if the two cannot be compared.
std::partial_ordering orderOf(const Term &left, const Term &right);
bool matchesLanguageRange(std::string_view tag, std::string_view range);

} // namespace sowl::shacl
