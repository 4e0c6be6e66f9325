#pragma once

#include "crawler/query/sparql/Numeric.h"

#include <chrono>

namespace sowl::sparql {

/// An `xsd:dateTime`, or one of the types that have only some of its parts.
struct Moment
{
    std::string_view type; ///< Its name in XSD's namespace.
    std::chrono::year_month_day date;
    mpq_class time;          ///< In seconds from midnight.
    std::optional<int> zone; ///< In minutes east of Greenwich.

    /// Whether its type has that part, of `YMDhms`.
    bool has(char part) const;
    /// In seconds. Without a zone it is taken as UTC, so that an answer is the same on every machine.
    mpq_class instant() const;
};

struct Duration
{
    std::string_view type; ///< Its name in XSD's namespace.
    mpq_class months;
    mpq_class seconds;
};

std::optional<Moment> momentOf(const Term &term);
std::optional<Duration> durationOf(const Term &term);
Term termOf(const Moment &moment);
Term termOf(const Duration &duration);
std::string spelledZone(std::optional<int> zone);

/// None if the type needs a part that the moment lacks. Only a time of day may be missing.
std::optional<Moment> converted(Moment moment, std::string_view type);
/// Adds or subtracts moments and durations, as XPath does. `sign` is `+` or `-`.
MaybeTerm calculateTimes(char sign, const Term &left, const Term &right);

} // namespace sowl::sparql
