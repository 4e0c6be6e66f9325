#include "crawler/value/Ranges.h"

#include "crawler/base/Strings.h"
#include "crawler/value/Cents.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/DateRanges.h"
#include "crawler/value/Locale.h"
#include "crawler/value/Numbers.h"
#include "crawler/value/PlainForm.h"
#include "ontology/Ascii.h"
#include "ontology/Term.h"

#include <QRegularExpression>

#include <unicode/dcfmtsym.h>

namespace sowl {
namespace {

constexpr size_t longest = 400;

/// A currency decides how marks are read, so an end without one takes the other's.
QString withCurrencyOf(const QString &other, const QString &own)
{
    static const QRegularExpression sign(QStringLiteral(R"([\p{L}\p{Sc}])"));
    static const QRegularExpression before(QStringLiteral(R"(\A[-+ ]*\K[\p{L}\p{Sc}][^-+\d]*)"));
    static const QRegularExpression after(QStringLiteral(R"([\p{L}\p{Sc}]\D*\z)"));
    return own.contains(sign) ? own : before.match(other).captured() + own + u' ' + after.match(other).captured();
}

/// Where the minus has a direction mark, ICU writes it once for both ends.
bool hasMarkedMinus(const Locale &locale)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale withOwnDigits = icu::Locale::createCanonical(locale.name.c_str());
    return icu::DecimalFormatSymbols(withOwnDigits, status)
               .getSymbol(icu::DecimalFormatSymbols::kMinusSignSymbol)
               .length()
           > 1;
}

Result<RangeEnds> readNumbers(const std::string &datatype, WrittenRange range, const Locale &locale, bool machineForm)
{
    const auto isBare = [](const QString &text) { return std::ranges::all_of(text.toStdString(), isDigit); };
    if (isBare(range.start) && isBare(range.end))
        range = withWholeYears(range).value_or(range);
    const QString startText = withCurrencyOf(range.end, range.start).trimmed();
    const QString endText = withCurrencyOf(range.start, range.end).trimmed();
    const Result<std::string> start = readAs(datatype, startText.toStdString(), locale, machineForm);
    const Result<std::string> end = readAs(datatype, endText.toStdString(), locale, machineForm);
    if (!start || !end)
        return (start ? end : start).error();
    std::optional<Number> least = readNumber(*start);
    const std::optional<Number> most = readNumber(*end);
    if (!least || !most)
        return Error();
    if (std::is_gt(least->compare(*most)))
        return endsBeforeStart();
    // "-€5–3" may have one minus for both ends, as it has one currency.
    const bool mayShareMinus = std::exchange(least->negative, false) && !range.end.contains(u'+')
                               && (startText != range.start || endText != range.end || hasMarkedMinus(locale));
    if (mayShareMinus && !most->negative && most->decimal() != "0" && std::is_gteq(least->compare(*most)))
        return Error{Tr::tr("its minus may be meant for one end of the range or for both")};
    return RangeEnds{*start, *end};
}

Result<RangeEnds> readWritten(const std::string &datatype, const WrittenRange &range, const Locale &locale,
                              bool machineForm)
{
    if (range.start.isEmpty() || range.end.isEmpty()) {
        const Result<std::string> only = readAs(datatype, (range.start + range.end).toStdString(), locale, machineForm);
        if (!only)
            return range.start.isEmpty() && range.end.isEmpty() ? Error() : only.error();
        return range.start.isEmpty() ? RangeEnds{{}, *only} : RangeEnds{*only, {}};
    }
    if (isNumericType(datatype))
        return readNumbers(datatype, range, locale, machineForm);
    return readDateRange(datatype, range, machineForm ? *Locale::named("en") : locale);
}

/// All ways to cut the text that fit must agree.
Result<RangeEnds> readAnyCut(const std::string &datatype, std::string_view text, const Locale &locale, bool machineForm)
{
    const bool isNumeric = isNumericType(datatype);
    const QString plain = plainForm(isNumeric ? withPlainCents(text, locale) : std::string(text));
    Result<RangeEnds> found = Error();
    for (const WrittenRange &written : writtenRangesIn(plain, locale, isNumeric)) {
        Result<RangeEnds> ends = readWritten(datatype, written, locale, machineForm);
        if (found && ends && *found != *ends)
            return hasSeveralReadings();
        if (ends || (!found && found.error().message.isEmpty()))
            found = std::move(ends);
    }
    return found;
}

} // namespace

bool hasRanges(std::string_view datatype)
{
    return isNumericType(datatype)
           || isOneOf(xsd.nameOf(datatype), {"date", "dateTime", "time", "gYear", "gYearMonth"});
}

Result<RangeEnds> readRange(const std::string &datatype, std::string_view text, const Locale &locale, bool machineForm)
{
    text = trimmed(text);
    const std::string_view name = xsd.nameOf(datatype);
    const Result<std::string> single = readAs(datatype, text, locale, machineForm);
    const bool mayLackStart = single && name == "gYear" && !machineForm && single->starts_with('-')
                              && !single->starts_with("-0") && !text.starts_with("−");
    if (mayLackStart && text.starts_with('-'))
        return Error{Tr::tr("it may be a year before Christ, or a range without a start")};
    // Spanish "3–5 mar 2022" also reads as a Tuesday in May, and Polish "sty–cze" as one name.
    if (text.size() <= longest && (!single || mayLackStart || isOneOf(name, {"date", "gYearMonth"}))) {
        Result<RangeEnds> ends = readAnyCut(datatype, text, locale, machineForm);
        const bool isClosed = ends && !ends->start.empty() && !ends->end.empty();
        if (single ? isClosed || mayLackStart : ends || !ends.error().message.isEmpty())
            return ends;
    }
    if (!single)
        return single.error();
    return RangeEnds{*single, *single};
}

} // namespace sowl
