#pragma once

#include "crawler/query/sparql/Numeric.h"

namespace sowl::sparql {

/// The effective boolean value (SPARQL 1.1, 17.2.2).
std::optional<bool> truthOf(const MaybeTerm &term);
std::optional<bool> areEqual(const Term &left, const Term &right);
/// For `<` and its kin. None if the two cannot be compared.
std::optional<std::partial_ordering> compareValues(const Term &left, const Term &right);
/// `sign` is one of `+-*/`.
MaybeTerm calculate(char sign, const Term &left, const Term &right);

/// A term's place in ORDER BY (15.1), where any two can be compared. It refers to the term's text.
class SortKey
{
public:
    explicit SortKey(const Term &term);

    bool operator<(const SortKey &other) const;

private:
    enum class Rank { Blank, Iri, BelowNumbers, Number, AboveNumbers, Boolean, Moment, Duration, Text, Other };

    Rank m_rank = Rank::Other;
    mpq_class m_value;
    std::string_view m_text;
    std::string_view m_detail;
};

} // namespace sowl::sparql
