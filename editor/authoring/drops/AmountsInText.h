#pragma once

#include <optional>
#include <string>

namespace sowl {

struct Locale;

/// Finds a number in a longer text, with its sign and marks.
inline constexpr auto numberPattern = R"((?:(?<!\w)[-−])?\d+(?:[.,]\d+| \d{3}(?!\d))*)";

struct AmountInText
{
    std::string text; ///< The number, with the words beside it that bear on its value: a currency or a multiplier.
    bool isPrice = false;
    bool isAlone = false; ///< The pattern finds it whole, and no other number.
};

/// The first one.
std::optional<AmountInText> amountIn(const std::string &text, const Locale &locale);

} // namespace sowl
