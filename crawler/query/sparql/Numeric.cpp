#include "crawler/query/sparql/Numeric.h"

#include "crawler/value/IntegerBounds.h"
#include "ontology/Result.h"
#include "ontology/jsonld/Numbers.h"

#include <charconv>
#include <cmath>

namespace sowl::sparql {
namespace {

using Type = Numeric::Type;

/// Each multiplication may double them.
constexpr size_t mostDigits = 10'000;
/// After the point and any zeros that follow it, in a quotient whose digits never end.
constexpr size_t digitsOfQuotient = 24;

const std::array<std::string_view, 4> typeNames{"integer", "decimal", "float", "double"};

std::string_view withoutSign(std::string_view text)
{
    return text.substr(text.starts_with('+') || text.starts_with('-') ? 1 : 0);
}

bool isNumeral(std::string_view text, ptrdiff_t mostPoints)
{
    text = withoutSign(text);
    const ptrdiff_t digits = std::ranges::count_if(text, isDigit);
    const ptrdiff_t points = std::ranges::count(text, '.');
    return digits > 0 && points <= mostPoints && size_t(digits + points) == text.size();
}

std::optional<double> doubleOf(const std::string &text)
{
    if (text == "NaN")
        return NAN;
    if (withoutSign(text) == "INF")
        return text.starts_with('-') ? -INFINITY : INFINITY;
    const size_t exponent = text.find_first_of("eE");
    if (!isNumeral(text.substr(0, exponent), 1) || (exponent != text.npos && !isNumeral(text.substr(exponent + 1), 0)))
        return {};
    return QByteArray::fromStdString(text).toDouble();
}

Numeric approximately(Type type, double value)
{
    return {type, {}, type == Type::Float ? double(float(value)) : value};
}

/// The shortest text that reads back as the same number.
std::string shortestText(const Numeric &number, std::chars_format format)
{
    std::array<char, 512> buffer{};
    char *const first = buffer.data();
    char *const last = first + buffer.size();
    return {first, number.type == Type::Float ? std::to_chars(first, last, float(number.approximate), format).ptr
                                              : std::to_chars(first, last, number.approximate, format).ptr};
}

std::string spelledApproximate(const Numeric &number)
{
    const double size = std::abs(number.approximate);
    if (std::isnan(size))
        return "NaN";
    if (std::isinf(size))
        return number.approximate > 0 ? "INF" : "-INF";
    if (size == 0 || (size >= 1e-6 && size < 1e21))
        return shortestText(number, std::chars_format::fixed);
    return jsonld::canonicalDouble(shortestText(number, std::chars_format::scientific));
}

mpz_class powerOfTen(size_t exponent)
{
    mpz_class power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
    return power;
}

/// How many digits it has after the point, if they end.
std::optional<size_t> placesOf(const mpq_class &number)
{
    mpz_class rest = number.get_den();
    size_t places = 0;
    for (const mpz_class factor : {2, 5})
        places = std::max<size_t>(places, mpz_remove(rest.get_mpz_t(), rest.get_mpz_t(), factor.get_mpz_t()));
    return rest == 1 ? std::optional(places) : std::nullopt;
}

mpq_class quotientOf(const mpq_class &dividend, const mpq_class &divisor)
{
    mpq_class quotient = dividend / divisor;
    if (placesOf(quotient))
        return quotient;
    const size_t zeros = abs(quotient) < 1 ? floorOf(1 / abs(quotient)).get_str().size() - 1 : 0;
    const mpz_class scale = powerOfTen(zeros + digitsOfQuotient);
    return mpq_class(floorOf(quotient * scale + mpq_class(1, 2))) / scale;
}

template<typename T>
T applied(char sign, const T &left, const T &right)
{
    switch (sign) {
    case '+': return left + right;
    case '-': return left - right;
    case '*': return left * right;
    default: return left / right;
    }
}

} // namespace

Type numericTypeOf(std::string_view datatype)
{
    const auto *name = std::ranges::find(typeNames, xsd.nameOf(datatype));
    return name == typeNames.end() ? Type::Integer : Type(name - typeNames.begin());
}

bool isNumericType(std::string_view datatype)
{
    return contains(typeNames, xsd.nameOf(datatype)) || integerBounds.contains(xsd.nameOf(datatype));
}

std::optional<Numeric> numericOf(const Term &term)
{
    if (!isNumericType(term.datatype))
        return {};
    const Type type = numericTypeOf(term.datatype);
    if (type > Type::Decimal) {
        const std::optional<double> value = doubleOf(term.text);
        return value ? std::optional(approximately(type, *value)) : std::nullopt;
    }
    if (!isNumeral(term.text, type == Type::Decimal ? 1 : 0))
        return {};
    Numeric number{type, decimalOf(term.text)};
    if (const auto range = integerBounds.find(xsd.nameOf(term.datatype)); range != integerBounds.end()) {
        const auto [least, greatest] = range->second;
        if ((!least.empty() && number.exact < decimalOf(least))
            || (!greatest.empty() && number.exact > decimalOf(greatest)))
            return {};
    }
    return number;
}

Term termOf(const Numeric &number)
{
    std::string text = number.isExact() ? spelledDecimal(number.exact) : spelledApproximate(number);
    if (text.size() > mostDigits)
        throw Error{Tr::tr("A number has more than %Ln digit(s).", nullptr, int(mostDigits))};
    return Term::literal(std::move(text), xsd(typeNames[size_t(number.type)]));
}

mpq_class decimalOf(std::string_view text)
{
    std::string digits(text.substr(text.starts_with('+') ? 1 : 0));
    const size_t point = std::min(digits.find('.'), digits.size());
    digits.erase(point, 1);
    mpq_class number(mpz_class(digits, 10), powerOfTen(digits.size() - point));
    number.canonicalize();
    return number;
}

std::string spelledDecimal(const mpq_class &number)
{
    const size_t places = *placesOf(number);
    std::string digits = floorOf(abs(number) * powerOfTen(places)).get_str();
    if (digits.size() <= places)
        digits.insert(0, places + 1 - digits.size(), '0');
    if (places > 0)
        digits.insert(digits.size() - places, 1, '.');
    return number < 0 ? '-' + digits : digits;
}

mpz_class floorOf(const mpq_class &number)
{
    mpz_class whole;
    mpz_fdiv_q(whole.get_mpz_t(), number.get_num_mpz_t(), number.get_den_mpz_t());
    return whole;
}

std::optional<Numeric> converted(const Numeric &number, Type type)
{
    // Through the digits, since GMP would cut off where a double should round.
    if (type > Type::Decimal)
        return approximately(type, number.isExact() ? *doubleOf(spelledDecimal(number.exact)) : number.approximate);
    if (!std::isfinite(number.approximate))
        return {};
    const mpq_class exact = number.isExact() ? number.exact : decimalOf(shortestText(number, std::chars_format::fixed));
    return Numeric{type, type == Type::Integer ? mpq_class(mpz_class(exact)) : exact};
}

std::optional<Numeric> calculate(char sign, const Numeric &left, const Numeric &right)
{
    const Type type = std::max(left.type, right.type);
    if (type > Type::Decimal)
        return approximately(type,
                             applied(sign, converted(left, type)->approximate, converted(right, type)->approximate));
    if (sign != '/')
        return Numeric{type, applied(sign, left.exact, right.exact)};
    if (right.exact == 0)
        return {};
    return Numeric{Type::Decimal, quotientOf(left.exact, right.exact)};
}

std::partial_ordering compare(const Numeric &left, const Numeric &right)
{
    const Type type = std::max(left.type, right.type);
    if (type > Type::Decimal)
        return converted(left, type)->approximate <=> converted(right, type)->approximate;
    return cmp(left.exact, right.exact) <=> 0;
}

Numeric negated(const Numeric &number)
{
    return {number.type, -number.exact, -number.approximate};
}

Numeric rounded(const Numeric &number, Rounding rounding)
{
    if (rounding == Rounding::Up)
        return negated(rounded(negated(number), Rounding::Down));
    const bool isToNearest = rounding == Rounding::HalfUp;
    if (number.isExact())
        return {number.type, floorOf(number.exact + (isToNearest ? mpq_class(1, 2) : mpq_class(0)))};
    const double below = std::floor(number.approximate);
    return {number.type, {}, isToNearest && number.approximate - below >= 0.5 ? below + 1 : below};
}

} // namespace sowl::sparql
