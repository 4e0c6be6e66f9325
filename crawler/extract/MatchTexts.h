#pragma once

#include "crawler/extract/Values.h"

namespace sowl {

/// The text of a match; of an array in JSON, each of its values. An object has none, which gives a warning.
Values textsOf(const Step &step, const Item &match, PageRun &run);
Value attributeValueOf(const Document &document, const Item &match, std::string_view name);
/// Adds what a `value-of` reads of one match. With `isOnlyCounted`, all that matters is whether there is a value.
void readMatch(const Step &step, const Item &match, PageRun &run, bool isOnlyCounted, Values &values);
/// Whether digits that only look like one number are still in the value's text.
bool holdsDigitsApart(const Value &value);

} // namespace sowl
