#pragma once

#include "crawler/value/Locale.h"
#include "ontology/Result.h"

namespace sowl {

// Each reads the whole text, and gives the canonical form of its XML Schema type.

std::optional<std::string> readDate(std::string_view text, const Locale &locale);
std::optional<std::string> readTime(std::string_view text);
std::optional<std::string> readDateTime(std::string_view text, const Locale &locale);
std::optional<std::string> readYear(std::string_view text);
std::optional<std::string> readYearMonth(std::string_view text, const Locale &locale);

/// Finds the slips that would give a wrong date and no error, such as `mm` (minutes) for `MM`.
Failure checkDateFormat(std::string_view format);
/// Reads an `xsd:date` by a Java-style format.
std::optional<std::string> readDateByFormat(std::string_view text, const std::string &format, const Locale &locale);

} // namespace sowl
