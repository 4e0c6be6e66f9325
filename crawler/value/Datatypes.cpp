#include "crawler/value/Datatypes.h"

#include "crawler/base/Strings.h"
#include "crawler/value/Amounts.h"
#include "crawler/value/Dates.h"
#include "crawler/value/IntegerBounds.h"
#include "crawler/value/Locale.h"
#include "ontology/Term.h"
#include "ontology/TextScan.h"

#include <QRegularExpression>

namespace sowl {
namespace {

const std::map<std::string_view, decltype(&readDate)> dateReaders{{"date", readDate},
                                                                  {"dateTime", readDateTime},
                                                                  {"time", readTime},
                                                                  {"gYear", readYear},
                                                                  {"gYearMonth", readYearMonth}};

Result<std::string> asInteger(const Number &number, std::string_view name)
{
    // "12.00" is a whole price, but "1.000" is probably a thousand in another locale.
    if (!number.fraction.empty() || number.writtenDecimals == 3)
        return Error();
    const auto least = readNumber(integerBounds.at(name).first);
    const auto greatest = readNumber(integerBounds.at(name).second);
    if ((least && std::is_lt(number.compare(*least))) || (greatest && std::is_gt(number.compare(*greatest))))
        return Error();
    return number.decimal();
}

Result<std::string> readNumeric(std::string_view name, std::string_view text, const Locale &locale, bool machineForm)
{
    const bool isFloating = name == "double" || name == "float";
    if (isFloating && isOneOf(text, {"INF", "-INF", "NaN"}))
        return std::string(text);
    std::optional<Number> plain = machineForm ? readNumber(text) : std::nullopt;
    const Result<Number> number = plain ? std::move(*plain) : readAmount(text, locale);
    if (!number)
        return number.error();
    if (name == "decimal")
        return number->decimal();
    if (!isFloating)
        return asInteger(*number, name);
    const std::optional<std::string> scientific = number->scientific();
    return scientific ? Result(*scientific) : Error();
}

Result<std::string> readBoolean(std::string_view text, const Locale &locale)
{
    static const std::map<std::string_view, std::pair<std::string_view, std::string_view>> words{
        {"cs", {"ano", "ne"}},  {"sk", {"áno", "nie"}}, {"pl", {"tak", "nie"}}, {"de", {"ja", "nein"}},
        {"nl", {"ja", "nee"}},  {"fr", {"oui", "non"}}, {"es", {"sí", "no"}},   {"it", {"sì", "no"}},
        {"pt", {"sim", "não"}}, {"sv", {"ja", "nej"}},  {"da", {"ja", "nej"}},  {"hu", {"igen", "nem"}},
        {"ru", {"да", "нет"}},  {"uk", {"так", "ні"}}};
    const std::string word = folded(text);
    const auto own = words.find(locale.language);
    if (isOneOf(word, {"true", "1", "yes"}) || (own != words.end() && word == folded(own->second.first)))
        return std::string("true");
    if (isOneOf(word, {"false", "0", "no"}) || (own != words.end() && word == folded(own->second.second)))
        return std::string("false");
    return Error();
}

Result<std::string> readDuration(std::string_view text)
{
    static const QRegularExpression iso(
        QStringLiteral(R"(\A-?P(?=.)(\d+Y)?(\d+M)?(\d+D)?(T(?=.)(\d+H)?(\d+M)?(\d+(\.\d+)?S)?)?\z)"));
    return iso.match(toQt(text)).hasMatch() ? Result(std::string(text)) : Error();
}

} // namespace

const std::vector<std::string_view> &xsdNames()
{
    static const std::vector<std::string_view> names = [] {
        std::vector<std::string_view> all =
            piecesOf("string boolean decimal double float date time dateTime dateTimeStamp gYear gMonth gDay "
                     "gYearMonth gMonthDay duration yearMonthDuration dayTimeDuration hexBinary base64Binary anyURI "
                     "language normalizedString token NMTOKEN Name NCName QName ID",
                     isSpace);
        for (const auto &entry : integerBounds)
            all.push_back(entry.first);
        return all;
    }();
    return names;
}

bool isNumericType(std::string_view datatype)
{
    const std::string_view name = xsd.nameOf(datatype);
    return isOneOf(name, {"decimal", "double", "float"}) || integerBounds.contains(name);
}

Result<std::string> readAs(const std::string &datatype, std::string_view text, const Locale &pageLocale,
                           bool machineForm)
{
    static const std::shared_ptr<const Locale> english = Locale::named("en");
    const Locale &locale = machineForm ? *english : pageLocale;
    const std::string_view name = xsd.nameOf(datatype);
    if (isNumericType(datatype))
        return readNumeric(name, trimmed(text), locale, machineForm);
    if (name == "boolean")
        return readBoolean(withoutUnseenMarks(text), locale);
    if (const auto reader = dateReaders.find(name); reader != dateReaders.end())
        return reader->second(text, locale);
    if (name == "duration")
        return readDuration(trimmed(text));
    return std::string(text);
}

} // namespace sowl
