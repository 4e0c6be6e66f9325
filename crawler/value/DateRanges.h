#pragma once

#include "crawler/value/RangeWording.h"
#include "crawler/value/Ranges.h"

namespace sowl {

/// Both ends must have a text. One may take the larger units from the other, but never the smallest.
Result<RangeEnds> readDateRange(const std::string &datatype, const WrittenRange &range, const Locale &locale);
/// As in `1914–18`; nothing for any other form.
std::optional<WrittenRange> withWholeYears(const WrittenRange &range);
Error hasSeveralReadings();
Error endsBeforeStart();

} // namespace sowl
