#include "crawler/query/sparql/Operators.h"

#include "crawler/query/sparql/Temporal.h"

#include <cmath>
#include <tuple>

namespace sowl::sparql {
namespace {

bool hasKnownValue(const Term &literal)
{
    return isText(literal) || numericOf(literal) || booleanOf(literal) || momentOf(literal) || durationOf(literal);
}

/// A month has 28 to 31 days, so one duration may be neither shorter nor longer than another.
std::partial_ordering compareDurations(const Duration &left, const Duration &right)
{
    const mpq_class months = left.months - right.months;
    const mpq_class days = (left.seconds - right.seconds) / 86'400;
    const int inShortMonths = sgn(months * 28 + days);
    return inShortMonths == sgn(months * 31 + days) ? inShortMonths <=> 0 : std::partial_ordering::unordered;
}

} // namespace

std::optional<bool> truthOf(const MaybeTerm &term)
{
    if (!term)
        return {};
    if (xsd.nameOf(term->datatype) == "boolean")
        return booleanOf(*term).value_or(false);
    if (isText(*term))
        return !term->text.empty();
    if (!isNumericType(term->datatype))
        return {};
    const std::optional<Numeric> number = numericOf(*term);
    return number && (number->exact != 0 || std::abs(number->approximate) > 0);
}

std::optional<std::partial_ordering> compareValues(const Term &left, const Term &right)
{
    if (isText(left) && isText(right) && equalIgnoringCase(left.language, right.language))
        return left.text <=> right.text;
    if (const auto one = numericOf(left), other = numericOf(right); one && other)
        return compare(*one, *other);
    if (const auto one = booleanOf(left), other = booleanOf(right); one && other)
        return *one <=> *other;
    if (const auto one = momentOf(left), other = momentOf(right); one && other && one->type == other->type)
        return cmp(one->instant(), other->instant()) <=> 0;
    if (const auto one = durationOf(left), other = durationOf(right); one && other)
        return compareDurations(*one, *other);
    return {};
}

std::optional<bool> areEqual(const Term &left, const Term &right)
{
    if (!left.isLiteral() || !right.isLiteral() || !left.language.empty() || !right.language.empty())
        return isSameTerm(left, right);
    if (const auto order = compareValues(left, right))
        return std::is_eq(*order);
    if (isSameTerm(left, right))
        return true;
    // Two spellings of an unknown type may mean one value.
    return hasKnownValue(left) && hasKnownValue(right) ? std::optional(false) : std::nullopt;
}

MaybeTerm calculate(char sign, const Term &left, const Term &right)
{
    const std::optional<Numeric> one = numericOf(left);
    const std::optional<Numeric> other = numericOf(right);
    if (!one || !other)
        return sign == '+' || sign == '-' ? calculateTimes(sign, left, right) : std::nullopt;
    const std::optional<Numeric> result = calculate(sign, *one, *other);
    return result ? MaybeTerm(termOf(*result)) : std::nullopt;
}

SortKey::SortKey(const Term &term)
{
    constexpr int secondsInMeanMonth = 2'629'746;
    if (const auto number = numericOf(term)) {
        const std::optional<Numeric> exact = converted(*number, Numeric::Type::Decimal);
        const Rank ofInfinite = number->approximate < 0 ? Rank::BelowNumbers : Rank::AboveNumbers;
        m_rank = exact ? Rank::Number : ofInfinite;
        m_value = exact ? exact->exact : mpq_class(int(std::isnan(number->approximate)));
    } else if (const auto truth = booleanOf(term)) {
        m_rank = Rank::Boolean;
        m_value = int(*truth);
    } else if (const auto moment = momentOf(term)) {
        m_rank = Rank::Moment;
        m_value = moment->instant();
    } else if (const auto duration = durationOf(term)) {
        m_rank = Rank::Duration;
        m_value = duration->months * secondsInMeanMonth + duration->seconds;
    } else {
        if (term.isLiteral())
            m_rank = isText(term) ? Rank::Text : Rank::Other;
        else
            m_rank = term.isBlank() ? Rank::Blank : Rank::Iri;
        m_text = term.text;
        m_detail = term.datatype.empty() ? term.language : term.datatype;
    }
}

bool SortKey::operator<(const SortKey &other) const
{
    const int byValue = cmp(m_value, other.m_value);
    return std::tuple(m_rank, byValue, m_text, m_detail) < std::tuple(other.m_rank, 0, other.m_text, other.m_detail);
}

} // namespace sowl::sparql
