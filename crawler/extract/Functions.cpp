#include "crawler/extract/Functions.h"

#include "crawler/base/Accents.h"
#include "crawler/base/Icu.h"
#include "crawler/base/Url.h"
#include "crawler/document/Table.h"
#include "crawler/extract/Misfits.h"
#include "crawler/plan/Secrets.h"
#include "crawler/value/DateFormats.h"
#include "crawler/value/Locale.h"
#include "ontology/Iri.h"

#include <QRegularExpression>
#include <QUuid>

#include <unicode/locid.h>

namespace sowl {
namespace {

/// One value of `parts`, which remembers where they came from.
Value joined(const Values &parts, const std::string &separator)
{
    Value result{.machineForm = true};
    for (const Value &part : parts) {
        result.text += &part == parts.data() ? part.text : separator + part.text;
        result.fromPage |= part.fromPage;
        result.machineForm &= part.machineForm;
        result.isMapped |= part.isMapped;
        result.unmapped |= part.unmapped;
        result.isStable &= part.isStable;
        if (!result.digitsApart)
            result.digitsApart = part.digitsApart;
        if (result.element.isEmpty())
            result.element = part.element;
    }
    return result;
}

Value headerOf(const Place &place)
{
    ++place.run.tally.reads;
    const Document &document = place.run.page.document();
    if (place.run.page.kind() == DocumentKind::Sheets) {
        const NodeId cell = document.closest(place.item.node, {"cell"});
        return cell == noNode
                   ? Value()
                   : Value{.text = attributeOf(document, {cell}, "column"), .fromPage = true, .element = {cell}};
    }
    const NodeId cell = document.closest(place.item.node, {"td", "th"});
    const Table *table = cell == noNode ? nullptr : place.run.page.tableOf(cell);
    const NodeId header = table ? table->headerOver(document, cell) : noNode;
    if (header == noNode)
        return {};
    return {.text = textOfHeader(document, header), .fromPage = true, .element = {header}};
}

/// A secret in the path stays until the value is written, since a pattern may take only another part.
std::string currentUrl(const Place &place)
{
    const std::string url = withoutCredentials(place.run.page.url());
    return place.isForRequest ? url : withoutSecretParameters(url, place.run.plan);
}

Value join(const Steps &params, const Place &place, bool intoIri)
{
    const Values separator = evaluateArgument(params.front(), place);
    Values parts;
    for (size_t index = 1; index < params.size(); ++index)
        std::ranges::move(evaluateArgument(params[index], place, intoIri), std::back_inserter(parts));
    return joined(parts, separator.empty() ? std::string() : separator.front().text);
}

bool isEmptyConstant(const Step &step)
{
    const auto *source = std::get_if<ValueOf>(&step.action);
    return source && source->isConstant && source->text == "";
}

/// The first value of each parameter, or nothing if one has none.
Values firstOfEach(const Steps &params, const Place &place, bool intoIri)
{
    Values arguments;
    bool complete = true;
    for (const Step &param : params) {
        Values values =
            isEmptyConstant(param) ? Values{{.machineForm = true}} : evaluateArgument(param, place, intoIri);
        complete = complete && !values.empty();
        if (complete)
            arguments.push_back(std::move(values.front()));
    }
    return complete ? arguments : Values();
}

Value parseDate(const Step &step, const Values &arguments, PageRun &run)
{
    Value value = joined(arguments, {});
    const Value &given = arguments[1];
    // A format describes how a cell looks, and a cell that holds a date gives it in ISO's form.
    static const QRegularExpression typedDate(QStringLiteral(R"(\A\d{4}-\d\d-\d\d(T[\d:.]+)?\z)"));
    const bool isDate = given.machineForm && given.fromPage && typedDate.match(toQt(given.text)).hasMatch();
    value.moment =
        isDate ? given.text : readDateByFormat(given.text, arguments[0].text, *step.typing.locale).value_or("");
    value.text = value.moment.substr(0, value.moment.find('T'));
    if (value.text.empty())
        run.warn(step,
                 Tr::tr("%1 is no date of the format %2").arg(quote(arguments[1].text), quote(arguments[0].text)));
    value.datatype = xsd("date");
    value.machineForm = true;
    return value;
}

Value call(const Step &step, Function function, const Steps &params, const Place &place, bool intoIri)
{
    using enum Function;
    switch (function) {
    case Uuid:
        return {.text = QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString(),
                .isWords = false,
                .isStable = false};
    case CurrentUrl: return {.text = currentUrl(place), .isWords = false};
    case Position:
        return {.text = place.position ? std::to_string(place.position) : "",
                .machineForm = true,
                .isWords = false,
                .isStable = false};
    case Header: return headerOf(place);
    case Join: return join(params, place, intoIri);
    default: break;
    }
    const Values arguments = firstOfEach(params, place, intoIri);
    if (arguments.empty())
        return {};
    Value value = joined(arguments, {});
    if (holdsMisfit(place.run, value.text))
        return value;
    if (function == ParseDate)
        return parseDate(step, arguments, place.run);
    if (function == Lower || function == Upper) {
        const icu::Locale locale(step.typing.locale->language.c_str());
        value.text = toUtf8(function == Lower ? toIcu(value.text).toLower(locale) : toIcu(value.text).toUpper(locale));
        value.language = arguments.front().language;
        value.source = arguments.front().source;
        value.isWords = arguments.front().isWords;
    } else if (function != Conc) {
        // Afterwards it could not be told for an address.
        keepSecretsOut(step, value, place);
        value.text = function == Slug ? slugOf(value.text) : percentEncode(value.text);
        value.isWords = false;
    }
    return value;
}

} // namespace

std::string slugOf(std::string_view text)
{
    static const QHash<char32_t, QString> undecomposed{{U'ß', "ss"}, {U'æ', "ae"}, {U'œ', "oe"},
                                                       {U'ø', "o"},  {U'ł', "l"},  {U'đ', "d"},
                                                       {U'ð', "d"},  {U'þ', "th"}, {U'ı', "i"}};
    QString slug;
    const auto isLatin = [](QChar::Script script) { return script == QChar::Script_Latin; };
    const QString decomposed = toQt(text).normalized(QString::NormalizationForm_KD).toLower();
    for (const char32_t c : withoutAccents(decomposed, isLatin).toUcs4()) {
        if (QChar::isLetterOrNumber(c) || QChar::isMark(c))
            slug += undecomposed.value(c, QString::fromUcs4(&c, 1));
        else if (!slug.isEmpty() && !slug.endsWith(u'-'))
            slug += u'-';
    }
    return slug.chopped(slug.endsWith(u'-') ? 1 : 0).normalized(QString::NormalizationForm_C).toStdString();
}

Values callFunction(Function function, const Steps &params, const Step &step, const Place &place, bool intoIri)
{
    Value value = call(step, function, params, place, intoIri);
    return value.text.empty() ? Values() : Values{std::move(value)};
}

} // namespace sowl
