#pragma once

#include "ontology/Result.h"

namespace sowl {

struct Locale;

// Each reads the whole text, and gives the canonical form of its XML Schema type. An error may say what would decide
// the text, or be empty.

Result<std::string> readDate(std::string_view text, const Locale &locale);
Result<std::string> readTime(std::string_view text, const Locale &locale);
Result<std::string> readDateTime(std::string_view text, const Locale &locale);
Result<std::string> readYear(std::string_view text, const Locale &locale);
Result<std::string> readYearMonth(std::string_view text, const Locale &locale);

} // namespace sowl
