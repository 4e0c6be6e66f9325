#pragma once

#include "ontology/Result.h"

namespace sowl {

struct Locale;

/// In canonical form. An open end is empty.
struct RangeEnds
{
    std::string start;
    std::string end;

    bool operator==(const RangeEnds &) const = default;
};

/// Whether it is a number, a date or a time.
bool hasRanges(std::string_view datatype);

/// The ends share what only one of them says, and a single value is both. Errors are those of `readAs`.
Result<RangeEnds> readRange(const std::string &datatype, std::string_view text, const Locale &locale, bool machineForm);

} // namespace sowl
