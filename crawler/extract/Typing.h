#pragma once

#include "crawler/extract/Values.h"

namespace sowl {

/// Gives each value the step's datatype or language, or makes it an IRI.
Values typed(const Step &step, Values values, const Place &place);
/// As numbers, if both sides are.
std::strong_ordering compare(const Step &step, const std::optional<Value> &value, const std::string &param);

/// Only a page's text may be a bare address, or no link at all.
Result<std::string> linkOf(const std::string &text, Value::Source source);
/// To JSON, `101.0` and `101` are one number, so they must make one address.
std::string textInAddress(const Value &value);
/// With those texts, and a value for each picture of a `srcset`.
Values asPartsOfAddresses(Values values);

} // namespace sowl
