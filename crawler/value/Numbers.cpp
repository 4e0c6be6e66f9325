#include "crawler/value/Numbers.h"

#include "ontology/Ascii.h"

#include <charconv>
#include <tuple>

namespace sowl {
namespace {

constexpr size_t longest = 1000;
constexpr size_t mostExponentDigits = 3;

/// Tells whether it was a minus.
bool takeSign(std::string_view &text)
{
    const bool isNegative = text.starts_with('-');
    if (isNegative || text.starts_with('+'))
        text.remove_prefix(1);
    return isNegative;
}

std::string_view takeDigits(std::string_view &text)
{
    const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
    text.remove_prefix(digits.size());
    return digits;
}

std::optional<int> exponentOf(std::string_view text)
{
    if (text.empty())
        return 0;
    if (toLower(text.front()) != 'e')
        return {};
    text.remove_prefix(1);
    const bool isNegative = takeSign(text);
    const std::string_view digits = takeDigits(text);
    if (digits.empty() || digits.size() > mostExponentDigits || !text.empty())
        return {};
    const int exponent = std::stoi(std::string(digits));
    return isNegative ? -exponent : exponent;
}

} // namespace

std::optional<Number> readNumber(std::string_view text)
{
    if (text.size() > longest)
        return {};
    const bool isNegative = takeSign(text);
    const std::string_view whole = takeDigits(text);
    const bool hasPoint = text.starts_with('.');
    text.remove_prefix(hasPoint ? 1 : 0);
    const std::string_view fraction = takeDigits(text);
    const std::optional<int> exponent = exponentOf(text);
    if (!exponent || (hasPoint ? fraction : whole).empty())
        return {};

    std::string digits = std::string(whole).append(fraction);
    const int point = int(whole.size()) + *exponent;
    digits.insert(0, size_t(std::max(-point, 0)), '0');
    const auto wholeSize = size_t(std::max(point, 0));
    digits.resize(std::max(digits.size(), wholeSize), '0');

    Number number{isNegative, digits.substr(0, wholeSize), digits.substr(wholeSize), fraction.size()};
    number.whole.erase(0, number.whole.find_first_not_of('0'));
    number.fraction.erase(number.fraction.find_last_not_of('0') + 1);
    number.negative = number.negative && !(number.whole.empty() && number.fraction.empty());
    return number;
}

std::string Number::decimal() const
{
    return (negative ? "-" : "") + (whole.empty() ? "0" : whole) + (fraction.empty() ? "" : '.' + fraction);
}

std::optional<std::string> Number::scientific() const
{
    const std::string exact = decimal();
    double value = 0;
    if (std::from_chars(exact.data(), exact.data() + exact.size(), value).ec != std::errc())
        return {};
    std::string text(32, '\0');
    text.resize(size_t(std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific).ptr
                       - text.data()));
    const std::string mantissa = text.substr(0, text.find('e'));
    return mantissa + (mantissa.find('.') == std::string::npos ? ".0E" : "E")
           + std::to_string(std::stoi(text.substr(mantissa.size() + 1)));
}

std::strong_ordering Number::compare(const Number &other) const
{
    if (negative != other.negative)
        return other.negative <=> negative;
    const auto size = [](const Number &number) {
        return std::tuple(number.whole.size(), number.whole, number.fraction);
    };
    return negative ? size(other) <=> size(*this) : size(*this) <=> size(other);
}

} // namespace sowl
