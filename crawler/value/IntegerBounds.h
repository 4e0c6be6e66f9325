#pragma once

#include <map>
#include <string_view>

namespace sowl {

/// The least and greatest value of each kind of integer; empty where there is none.
inline const std::map<std::string_view, std::pair<std::string_view, std::string_view>> integerBounds{
    {"integer", {"", ""}},
    {"nonNegativeInteger", {"0", ""}},
    {"positiveInteger", {"1", ""}},
    {"nonPositiveInteger", {"", "0"}},
    {"negativeInteger", {"", "-1"}},
    {"long", {"-9223372036854775808", "9223372036854775807"}},
    {"int", {"-2147483648", "2147483647"}},
    {"short", {"-32768", "32767"}},
    {"byte", {"-128", "127"}},
    {"unsignedLong", {"0", "18446744073709551615"}},
    {"unsignedInt", {"0", "4294967295"}},
    {"unsignedShort", {"0", "65535"}},
    {"unsignedByte", {"0", "255"}},
};

} // namespace sowl
