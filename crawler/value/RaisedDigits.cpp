#include "crawler/value/RaisedDigits.h"

#include "ontology/Ascii.h"

#include <array>

namespace sowl {
namespace {

using Digits = std::array<std::string_view, 10>;

constexpr Digits superscripts{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
constexpr Digits subscripts{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

std::string spelledWith(const Digits &spellings, std::string_view digits)
{
    std::string text;
    for (const char digit : digits)
        text += spellings.at(size_t(digit - '0'));
    return text;
}

} // namespace

std::string raised(std::string_view digits)
{
    return spelledWith(superscripts, digits);
}

std::string lowered(std::string_view digits)
{
    return spelledWith(subscripts, digits);
}

RaisedDigits raisedDigitsAt(std::string_view text, size_t at)
{
    RaisedDigits found;
    for (text.remove_prefix(at); !text.empty() && !isAscii(text.front());) {
        const auto *digit = std::ranges::find_if(superscripts, [&](auto one) { return text.starts_with(one); });
        if (digit == superscripts.end())
            break;
        found.digits += char('0' + (digit - superscripts.begin()));
        found.size += digit->size();
        text.remove_prefix(digit->size());
    }
    return found;
}

} // namespace sowl
