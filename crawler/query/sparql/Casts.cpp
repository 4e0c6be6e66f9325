#include "crawler/query/sparql/Functions.h"
#include "crawler/query/sparql/Operators.h"
#include "crawler/query/sparql/Temporal.h"
#include "crawler/value/IntegerBounds.h"

#include <QByteArray>

namespace sowl::sparql {
namespace {

MaybeTerm canonical(const Term &literal)
{
    if (const auto number = numericOf(literal))
        return Term::literal(termOf(*number).text, literal.datatype);
    if (const auto moment = momentOf(literal))
        return termOf(*moment);
    if (const auto duration = durationOf(literal))
        return termOf(*duration);
    return booleanTerm(booleanOf(literal));
}

MaybeTerm castNumber(const Numeric &number, const std::string &datatype)
{
    if (xsd.nameOf(datatype) == "boolean")
        return booleanTerm(truthOf(termOf(number)));
    if (!isNumericType(datatype))
        return {};
    const auto result = converted(number, numericTypeOf(datatype));
    return result ? canonical(Term::literal(termOf(*result).text, datatype)) : std::nullopt;
}

/// SPARQL 1.1, 17.5, with XSD's other types of numbers, dates and durations.
MaybeTerm cast(const Term &term, const std::string &datatype)
{
    const std::string_view name = xsd.nameOf(datatype);
    if (name == "string")
        return term.isBlank() ? std::nullopt : MaybeTerm(Term::literal(canonical(term).value_or(term).text));
    if (isPlainText(term))
        return canonical(Term::literal(QByteArray::fromStdString(term.text).trimmed().toStdString(), datatype));
    if (const auto number = numericOf(term))
        return castNumber(*number, datatype);
    if (const auto truth = booleanOf(term))
        return castNumber({Numeric::Type::Integer, int(*truth)}, datatype);
    if (const auto moment = momentOf(term)) {
        const std::optional<Moment> result = converted(*moment, name);
        return result ? MaybeTerm(termOf(*result)) : std::nullopt;
    }
    const std::optional<Duration> duration = durationOf(term);
    if (!duration || !isOneOf(name, {"duration", "yearMonthDuration", "dayTimeDuration"}))
        return {};
    return termOf(Duration{name, name == "dayTimeDuration" ? 0 : duration->months,
                           name == "yearMonthDuration" ? 0 : duration->seconds});
}

} // namespace

std::vector<Function> castFunctions()
{
    const auto apply = [](const Call &call) { return cast(call[0], call.name); };
    std::vector<Function> functions;
    for (const auto &[name, bounds] : integerBounds)
        functions.push_back({xsd(name), 1, 1, apply});
    for (const char *name :
         {"decimal", "float", "double", "string", "boolean", "dateTime", "date", "time", "gYearMonth", "gYear",
          "gMonthDay", "gMonth", "gDay", "duration", "yearMonthDuration", "dayTimeDuration"})
        functions.push_back({xsd(name), 1, 1, apply});
    return functions;
}

} // namespace sowl::sparql
