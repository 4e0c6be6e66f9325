#include "crawler/shacl/Literals.h"

#include "crawler/query/sparql/Operators.h"
#include "crawler/query/sparql/Temporal.h"
#include "ontology/Result.h"

#include <QRegularExpression>

namespace sowl::shacl {

bool isWellFormed(const Term &literal)
{
    const std::string_view name = xsd.nameOf(literal.datatype);
    if (name.empty())
        return literal.datatype != rdf("langString");
    if (sparql::isNumericType(literal.datatype))
        return sparql::numericOf(literal).has_value();
    if (name == "boolean")
        return sparql::booleanOf(literal).has_value();
    if (isOneOf(name, {"duration", "yearMonthDuration", "dayTimeDuration"}))
        return sparql::durationOf(literal).has_value();
    if (isOneOf(name,
                {"date", "dateTime", "dateTimeStamp", "time", "gYear", "gYearMonth", "gMonth", "gMonthDay", "gDay"})) {
        const auto moment = sparql::momentOf(literal);
        return moment && (moment->zone || name != "dateTimeStamp");
    }
    const auto whole = [](const char *pattern) {
        return QRegularExpression(QRegularExpression::anchoredPattern(pattern));
    };
    static const std::map<std::string_view, QRegularExpression> patterns{
        {"hexBinary", whole(R"((?:[[:xdigit:]]{2})*+)")},
        {"base64Binary", whole(R"((?:(?:[A-Za-z\d+/] ?){4})*+(?:(?:[A-Za-z\d+/] ?){3}=|(?:[A-Za-z\d+/] ?){2}= ?=)?)")},
        {"language", whole(R"([A-Za-z]{1,8}(?:-[A-Za-z\d]{1,8})*+)")},
        {"normalizedString", whole(R"([^\t\r\n]*+)")},
        {"token", whole(R"((?:[^\t\r\n ]++(?: [^\t\r\n ]++)*+)?)")}};
    const auto pattern = patterns.find(name);
    return pattern == patterns.end() || toQt(literal.text).contains(pattern->second);
}

std::partial_ordering orderOf(const Term &left, const Term &right)
{
    // A time without a zone may be in any, so only a longer gap than that decides.
    constexpr int widestZoneSeconds = 14 * 3600;
    const auto one = sparql::momentOf(left);
    const auto other = one ? sparql::momentOf(right) : std::nullopt;
    if (one && other && one->zone.has_value() != other->zone.has_value()
        && abs(one->instant() - other->instant()) <= widestZoneSeconds)
        return std::partial_ordering::unordered;
    return sparql::compareValues(left, right).value_or(std::partial_ordering::unordered);
}

bool matchesLanguageRange(std::string_view tag, std::string_view range)
{
    if (tag.empty() || range == "*")
        return !tag.empty();
    return equalIgnoringCase(tag.substr(0, range.size()), range)
           && (tag.size() == range.size() || tag[range.size()] == '-');
}

} // namespace sowl::shacl
