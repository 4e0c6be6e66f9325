#pragma once

#include "crawler/query/sparql/Literals.h"

#include <vector>

namespace sowl::sparql {

/// The datatypes that a term can be cast to.
std::vector<std::string> castTargets();
/// SPARQL 1.1, 17.5, with XSD's other types of numbers, dates and durations.
MaybeTerm cast(const Term &term, const std::string &datatype);

} // namespace sowl::sparql
