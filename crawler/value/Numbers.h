#pragma once

#include <compare>
#include <optional>
#include <string>

namespace sowl {

/// An exact decimal number of any length.
struct Number
{
    bool negative = false;
    std::string whole;    ///< Without leading zeros.
    std::string fraction; ///< Without trailing zeros.
    size_t writtenDecimals = 0;

    /// Canonical `xsd:decimal`, which for a whole number is canonical `xsd:integer` too.
    std::string decimal() const;
    /// Canonical `xsd:double`, such as `1.2E3`; nothing if it is out of range.
    std::optional<std::string> scientific() const;
    std::strong_ordering compare(const Number &other) const;
};

/// Reads the whole text, in the form that programs write.
std::optional<Number> readNumber(std::string_view text);

} // namespace sowl
