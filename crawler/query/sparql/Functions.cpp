#include "crawler/query/sparql/Functions.h"

#include "crawler/query/sparql/Operators.h"
#include "crawler/query/sparql/Temporal.h"
#include "ontology/Iri.h"
#include "ontology/IriReference.h"

#include <QRandomGenerator>
#include <QUuid>

#include <cmath>

namespace sowl::sparql {
namespace {

MaybeTerm negation(std::optional<bool> truth)
{
    return truth ? booleanTerm(!*truth) : std::nullopt;
}

MaybeTerm comparison(const Call &call)
{
    const auto order = compareValues(call[0], call[1]);
    if (!order)
        return {};
    if (std::is_eq(*order))
        return booleanTerm(call.name.ends_with('='));
    return booleanTerm(call.name.starts_with('<') ? std::is_lt(*order) : std::is_gt(*order));
}

MaybeTerm ofOneNumber(const Call &call)
{
    const std::optional<Numeric> number = numericOf(call[0]);
    if (!number)
        return {};
    if (call.name == "+" || call.name == "-")
        return termOf(call.name == "-" ? negated(*number) : *number);
    if (call.name == "ABS")
        return termOf(Numeric{number->type, abs(number->exact), std::abs(number->approximate)});
    if (call.name == "ROUND")
        return termOf(rounded(*number, Rounding::HalfUp));
    return termOf(rounded(*number, call.name == "CEIL" ? Rounding::Up : Rounding::Down));
}

MaybeTerm arithmetic(const Call &call)
{
    return call.size() == 1 ? ofOneNumber(call) : calculate(call.name.front(), call[0], call[1]);
}

template<char part>
MaybeTerm partOfMoment(const Call &call)
{
    const std::optional<Moment> moment = momentOf(call[0]);
    if (!moment || !moment->has(part))
        return {};
    const long minutes = floorOf(moment->time / 60).get_si();
    switch (part) {
    case 'Y': return integerTerm(int(moment->date.year()));
    case 'M': return integerTerm(unsigned(moment->date.month()));
    case 'D': return integerTerm(unsigned(moment->date.day()));
    case 'h': return integerTerm(minutes / 60);
    case 'm': return integerTerm(minutes % 60);
    default: return termOf(Numeric{Numeric::Type::Decimal, moment->time - minutes * 60});
    }
}

MaybeTerm zoneOfMoment(const Call &call)
{
    const std::optional<Moment> moment = momentOf(call[0]);
    if (moment && call.name == "TZ")
        return Term::literal(spelledZone(moment->zone));
    if (!moment || !moment->zone)
        return {};
    return termOf(Duration{"dayTimeDuration", 0, *moment->zone * 60});
}

MaybeTerm datatypeOf(const Call &call)
{
    return call[0].isLiteral() ? MaybeTerm(Term::iri(datatypeIriOf(call[0]))) : MaybeTerm();
}

MaybeTerm makeIri(const Call &call)
{
    if (call[0].isIri())
        return call[0];
    if (!isPlainText(call[0]) || escapeIri(call[0].text) != call[0].text)
        return {};
    return Term::iri(resolveIri(call[0].text, call.context.base));
}

MaybeTerm makeBlank(const Call &call)
{
    if (call.size() == 0)
        return call.context.newBlank();
    if (!isPlainText(call[0]))
        return {};
    return Term::blank("new" + std::to_string(call.context.solutionCount) + 'x'
                       + QByteArray::fromStdString(call[0].text).toHex().toStdString());
}

MaybeTerm makeTyped(const Call &call)
{
    if (!isPlainText(call[0]) || !call[1].isIri() || rdf.nameOf(call[1].text) == "langString")
        return {};
    return Term::literal(call[0].text, xsd.nameOf(call[1].text) == "string" ? "" : call[1].text);
}

MaybeTerm makeTagged(const Call &call)
{
    if (!isPlainText(call[0]) || !isPlainText(call[1]) || !isLanguageTag(call[1].text))
        return {};
    return Term::literal(call[0].text, {}, call[1].text);
}

MaybeTerm makeUuid(const Call &call)
{
    const std::string uuid = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
    return call.name == "UUID" ? Term::iri("urn:uuid:" + uuid) : Term::literal(uuid);
}

MaybeTerm makeRandom(const Call &)
{
    return termOf(Numeric{Numeric::Type::Double, {}, QRandomGenerator::global()->generateDouble()});
}

std::vector<Function> allFunctions()
{
    std::vector<Function> functions{
        {"!", 1, 1, [](const Call &call) { return negation(truthOf(call[0])); }},
        {"=", 2, 2, [](const Call &call) { return booleanTerm(areEqual(call[0], call[1])); }},
        {"!=", 2, 2, [](const Call &call) { return negation(areEqual(call[0], call[1])); }},
        {"<", 2, 2, comparison},
        {">", 2, 2, comparison},
        {"<=", 2, 2, comparison},
        {">=", 2, 2, comparison},
        {"+", 1, 2, arithmetic},
        {"-", 1, 2, arithmetic},
        {"*", 2, 2, arithmetic},
        {"/", 2, 2, arithmetic},
        {"ABS", 1, 1, ofOneNumber},
        {"ROUND", 1, 1, ofOneNumber},
        {"CEIL", 1, 1, ofOneNumber},
        {"FLOOR", 1, 1, ofOneNumber},
        {"RAND", 0, 0, makeRandom, true},
        {"SAMETERM", 2, 2, [](const Call &call) { return booleanTerm(isSameTerm(call[0], call[1])); }},
        {"ISIRI", 1, 1, [](const Call &call) { return booleanTerm(call[0].isIri()); }},
        {"ISURI", 1, 1, [](const Call &call) { return booleanTerm(call[0].isIri()); }},
        {"ISBLANK", 1, 1, [](const Call &call) { return booleanTerm(call[0].isBlank()); }},
        {"ISLITERAL", 1, 1, [](const Call &call) { return booleanTerm(call[0].isLiteral()); }},
        {"ISNUMERIC", 1, 1, [](const Call &call) { return booleanTerm(numericOf(call[0]).has_value()); }},
        {"STR", 1, 1, [](const Call &call) { return call[0].isBlank() ? MaybeTerm() : Term::literal(call[0].text); }},
        {"LANG", 1, 1,
         [](const Call &call) { return call[0].isLiteral() ? Term::literal(call[0].language) : MaybeTerm(); }},
        {"DATATYPE", 1, 1, datatypeOf},
        {"IRI", 1, 1, makeIri},
        {"URI", 1, 1, makeIri},
        {"BNODE", 0, 1, makeBlank, true},
        {"STRDT", 2, 2, makeTyped},
        {"STRLANG", 2, 2, makeTagged},
        {"UUID", 0, 0, makeUuid, true},
        {"STRUUID", 0, 0, makeUuid, true},
        {"NOW", 0, 0, [](const Call &call) { return MaybeTerm(call.context.now); }},
        {"YEAR", 1, 1, partOfMoment<'Y'>},
        {"MONTH", 1, 1, partOfMoment<'M'>},
        {"DAY", 1, 1, partOfMoment<'D'>},
        {"HOURS", 1, 1, partOfMoment<'h'>},
        {"MINUTES", 1, 1, partOfMoment<'m'>},
        {"SECONDS", 1, 1, partOfMoment<'s'>},
        {"TIMEZONE", 1, 1, zoneOfMoment},
        {"TZ", 1, 1, zoneOfMoment},
    };
    std::ranges::move(textFunctions(), std::back_inserter(functions));
    std::ranges::move(castFunctions(), std::back_inserter(functions));
    return functions;
}

} // namespace

const Function *functionNamed(const std::string &name)
{
    static const std::vector<Function> functions = allFunctions();
    const auto found = std::ranges::find(functions, name, &Function::name);
    return found == functions.end() ? nullptr : &*found;
}

} // namespace sowl::sparql
