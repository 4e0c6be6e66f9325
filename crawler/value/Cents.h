#pragma once

#include <string>

namespace sowl {

struct Locale;

/// With the locale's decimal mark and plain digits for the two raised ones that end a price, as in "$24⁹⁵".
std::string withPlainCents(std::string_view text, const Locale &locale);

/// Whether the two digits at `at`, plain or raised, end a price that has no decimals before them.
bool areCents(std::string_view text, size_t at, const Locale &locale);

} // namespace sowl
