#include "ontology/jsonld/Numbers.h"

#include <array>
#include <charconv>

namespace sowl::jsonld {
namespace {

/// From here on, JSON-LD and JavaScript write an exponent.
constexpr long mostPlainDigits = 21;

struct Decimal
{
    std::string sign;
    std::string digits = "0"; ///< Significant ones.
    long point = 1;           ///< How many of them stand before the decimal point.

    bool isInteger() const { return point >= std::ssize(digits); }

    std::string plain() const
    {
        if (isInteger())
            return sign + digits + std::string(size_t(point) - digits.size(), '0');
        if (point <= 0)
            return sign + "0." + std::string(size_t(-point), '0') + digits;
        return sign + std::string(digits).insert(size_t(point), ".");
    }

    std::string mantissa() const { return Decimal{sign, digits}.plain(); }
    std::string asDouble() const { return mantissa() + (digits.size() > 1 ? "E" : ".0E") + std::to_string(point - 1); }
};

Decimal decimalOf(std::string_view spelling)
{
    const std::string sign = spelling.starts_with('-') ? "-" : "";
    spelling.remove_prefix(sign.size());
    std::string digits(spelling.substr(0, spelling.find_first_of("eE")));
    long exponent = 0;
    if (const size_t start = spelling.find_first_not_of("eE+", digits.size()); start != std::string_view::npos)
        std::from_chars(spelling.data() + start, spelling.data() + spelling.size(), exponent);
    const size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    const size_t first = digits.find_first_not_of('0');
    if (first == std::string::npos)
        return {};
    return {sign, digits.substr(first, digits.find_last_not_of('0') + 1 - first), exponent + long(point) - long(first)};
}

/// The fewest digits that name the same double.
Decimal nearestDouble(std::string_view spelling)
{
    double value = 0;
    std::from_chars(spelling.data(), spelling.data() + spelling.size(), value);
    std::array<char, 32> text{};
    return decimalOf({text.data(), std::to_chars(text.begin(), text.end(), value, std::chars_format::scientific).ptr});
}

} // namespace

Term numberLiteral(std::string_view spelling, std::string datatype)
{
    const Decimal rounded = nearestDouble(spelling);
    const Decimal exact = rounded.digits == "0" ? rounded : decimalOf(spelling);
    const std::string_view type = xsd.nameOf(datatype);
    const bool isInteger =
        exact.isInteger() && (exact.point <= mostPlainDigits || exact.digits != rounded.digits || type == "integer");
    const bool isPlain = type == "decimal" || (isInteger && type != "double");
    if (datatype.empty())
        datatype = xsd(isPlain ? "integer" : "double");
    return Term::literal(isPlain ? exact.plain() : rounded.asDouble(), std::move(datatype));
}

std::string canonicalDouble(std::string_view spelling)
{
    return nearestDouble(spelling).asDouble();
}

std::string javaScriptNumber(std::string_view spelling)
{
    constexpr long mostLeadingZeros = 5;
    const Decimal number = nearestDouble(spelling);
    if (number.point >= -mostLeadingZeros && number.point <= mostPlainDigits)
        return number.plain();
    return number.mantissa() + (number.point > 0 ? "e+" : "e") + std::to_string(number.point - 1);
}

} // namespace sowl::jsonld
