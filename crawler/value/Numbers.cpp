#include "crawler/value/Numbers.h"

#include "ontology/FromChars.h"
#include "ontology/TextScan.h"
#include "ontology/jsonld/Numbers.h"

#include <tuple>

namespace sowl {
namespace {

constexpr size_t longest = 1000;
constexpr size_t mostExponentDigits = 3;

/// Tells whether it was a minus.
bool takeSign(std::string_view &text)
{
    return !skipPrefix(text, "+") && skipPrefix(text, "-");
}

std::optional<int> exponentOf(std::string_view text)
{
    if (text.empty())
        return 0;
    if (!skipPrefix(text, "e") && !skipPrefix(text, "E"))
        return {};
    const bool isNegative = takeSign(text);
    const std::string_view digits = takeWhile(text, isDigit);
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
    const std::string_view whole = takeWhile(text, isDigit);
    const bool hasPoint = skipPrefix(text, ".");
    const std::string_view fraction = takeWhile(text, isDigit);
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
    return fromChars<double>(exact) ? std::optional(jsonld::canonicalDouble(exact)) : std::nullopt;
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
