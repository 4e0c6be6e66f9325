#pragma once

#include "crawler/shacl/Validation.h"

namespace sowl::shacl {

bool isViolation(const Finding &finding, const IndexedGraph &data);
/// Names the node, the property and the value, and says what is wrong.
QString messageOf(const Finding &finding, const IndexedGraph &data, const Prefixes &prefixes);

/// Gives `write` the triples of the standard validation report.
void writeReport(const std::vector<Finding> &findings, const IndexedGraph &data, const Prefixes &prefixes,
                 const std::function<void(const Triple &)> &write);

} // namespace sowl::shacl
