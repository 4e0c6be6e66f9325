#pragma once

#include "crawler/value/Numbers.h"
#include "ontology/Result.h"

namespace sowl {

struct Locale;

/// Reads the whole text as people write a number or a price. An error may say what would decide it, or be empty.
Result<Number> readAmount(std::string_view text, const Locale &locale);

} // namespace sowl
