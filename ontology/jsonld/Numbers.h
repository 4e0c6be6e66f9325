#pragma once

#include "ontology/Term.h"

// These take a number as JSON spells it, within the range of a double.
namespace sowl::jsonld {

/// As the standard says, except where that would lose an integer's digits or give `xsd:decimal` an exponent.
/// `datatype` may be empty.
Term numberLiteral(std::string_view spelling, std::string datatype);

/// Canonical `xsd:double`, such as `1.2E3`.
std::string canonicalDouble(std::string_view spelling);
std::string javaScriptNumber(std::string_view spelling);

} // namespace sowl::jsonld
