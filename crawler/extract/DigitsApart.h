#pragma once

#include "crawler/document/DigitSeams.h"
#include "crawler/extract/Values.h"

namespace sowl {

/// Gives the value its text, and notes the digits that only look like one number. Two digits that end a price in an
/// element of their own are its cents, which a style sheet raises.
void setSeamedText(Value &value, SeamedText seamed, const Locale &locale);

/// Whether such digits are still in the value's text.
bool holdsDigitsApart(const Value &value);

} // namespace sowl
