#pragma once

#include "ontology/Result.h"

namespace sowl {

struct Locale;

/// Finds the slips that would give a wrong date and no error, such as `mm` (minutes) for `MM`.
Failure checkDateFormat(std::string_view format);
/// Reads by a Java-style format. It gives an `xsd:dateTime` if the format has an hour, else an `xsd:date`.
std::optional<std::string> readDateByFormat(std::string_view text, const std::string &format, const Locale &locale);

} // namespace sowl
