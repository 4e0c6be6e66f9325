#pragma once

#include "crawler/query/sparql/Algebra.h"
#include "ontology/Prefixes.h"
#include "ontology/Result.h"

namespace sowl::sparql {

inline constexpr qsizetype longestQueryText = 100'000;

/// Reads a query of SPARQL 1.1 that names no other source. `prefixes` are known without being declared.
Result<Query> parseQuery(const QString &text, const Prefixes &prefixes, const std::string &base);

} // namespace sowl::sparql
