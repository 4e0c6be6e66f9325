#pragma once

#include "crawler/query/sparql/Literals.h"

#include <gmpxx.h>

#include <compare>

namespace sowl::sparql {

struct Numeric
{
    /// Each is promoted to those after it.
    enum class Type { Integer, Decimal, Float, Double };

    Type type = Type::Integer;
    mpq_class exact;        ///< Of an integer or a decimal. Its digits always end.
    double approximate = 0; ///< Of a float or a double.

    bool isExact() const { return type <= Type::Decimal; }
};

enum class Rounding { Down, Up, HalfUp };

bool isNumericType(std::string_view datatype);
/// `Integer` for all the types that are derived from it.
Numeric::Type numericTypeOf(std::string_view datatype);
/// None unless its text fits its type.
std::optional<Numeric> numericOf(const Term &term);
/// A number with too many digits throws an `Error`.
Term termOf(const Numeric &number);

/// Of a valid `xsd:decimal`.
mpq_class decimalOf(std::string_view text);
std::string spelledDecimal(const mpq_class &number);
mpz_class floorOf(const mpq_class &number);

/// None for an infinity or NaN as an exact type.
std::optional<Numeric> converted(const Numeric &number, Numeric::Type type);
/// `sign` is one of `+-*/`. None for an exact division by zero.
std::optional<Numeric> calculate(char sign, const Numeric &left, const Numeric &right);
std::partial_ordering compare(const Numeric &left, const Numeric &right);
Numeric negated(const Numeric &number);
Numeric rounded(const Numeric &number, Rounding rounding);

} // namespace sowl::sparql
