#include "crawler/value/Locale.h"

#include "crawler/value/Icu.h"
#include "ontology/Handle.h"
#include "ontology/Result.h"

#include <QRegularExpression>

#include <unicode/dcfmtsym.h>
#include <unicode/decimfmt.h>
#include <unicode/dtfmtsym.h>
#include <unicode/smpdtfmt.h>
#include <unicode/ucurr.h>
#include <unicode/ures.h>

#include <map>
#include <mutex>

namespace sowl {
namespace {

QString toQString(const icu::UnicodeString &text)
{
    return QString::fromUtf16(text.getBuffer(), text.length());
}

icu::Locale icuLocale(const std::string &name)
{
    icu::Locale locale = icu::Locale::createCanonical(name.c_str());
    UErrorCode status = U_ZERO_ERROR;
    locale.setKeywordValue("calendar", "gregorian", status);
    return locale;
}

void readNumberRules(Locale &rules, const icu::Locale &locale)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::DecimalFormatSymbols symbols(locale, status);
    rules.decimalMark = plainForm(toQString(symbols.getSymbol(symbols.kDecimalSeparatorSymbol))).front();
    rules.groupMark = plainForm(u'0' + toQString(symbols.getSymbol(symbols.kGroupingSeparatorSymbol)) + u'0').at(1);
    const std::unique_ptr<icu::NumberFormat> format(icu::NumberFormat::createInstance(locale, status));
    if (const auto *decimal = dynamic_cast<icu::DecimalFormat *>(format.get());
        decimal && decimal->getSecondaryGroupingSize() > 0)
        rules.upperGroupSize = decimal->getSecondaryGroupingSize();

    const Handle<UEnumeration, uenum_close> codes(ucurr_openISOCurrencies(UCURR_COMMON, &status));
    while (const UChar *code = uenum_unext(codes.get(), nullptr, &status)) {
        rules.currencies.insert(QString::fromUtf16(code, 3));
        for (const UCurrNameStyle style : {UCURR_SYMBOL_NAME, UCURR_NARROW_SYMBOL_NAME}) {
            int32_t length = 0;
            UErrorCode ignored = U_ZERO_ERROR;
            const UChar *symbol = ucurr_getName(code, locale.getName(), style, nullptr, &length, &ignored);
            // Some narrow symbols are one letter, and "5 K" or "2 L" is no price.
            if (symbol && (length > 1 || style == UCURR_SYMBOL_NAME))
                rules.currencies.insert(plainForm(QString::fromUtf16(symbol, length)));
        }
    }
}

void readNames(Locale &rules, const icu::Locale &locale)
{
    using Symbols = icu::DateFormatSymbols;
    UErrorCode status = U_ZERO_ERROR;
    const Symbols symbols(locale, status);
    const auto word = [](const icu::UnicodeString &name) {
        return plainForm(toQString(name)).remove(u'.').toCaseFolded();
    };
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
            int32_t count = 0;
            const icu::UnicodeString *names = symbols.getMonths(count, context, width);
            for (int month = 0; month < count; ++month)
                rules.months.insert(word(names[month]), month + 1);
            names = symbols.getWeekdays(count, context, width);
            for (int day = UCAL_SUNDAY; day < count; ++day)
                rules.weekdays.insert(word(names[day]), day == UCAL_SUNDAY ? 7 : day - 1);
        }
    }
}

QString patternOf(icu::DateFormat *created)
{
    const std::unique_ptr<icu::DateFormat> format(created);
    icu::UnicodeString pattern;
    if (const auto *simple = dynamic_cast<icu::SimpleDateFormat *>(created))
        simple->toPattern(pattern);
    return toQString(pattern);
}

void readDateRules(Locale &rules, const icu::Locale &locale)
{
    rules.months.insert(QStringLiteral("sept"), 9);
    readNames(rules, icu::Locale::getEnglish());
    readNames(rules, locale);

    const QString numeric = patternOf(icu::DateFormat::createDateInstance(icu::DateFormat::kShort, locale));
    const bool isBareEnglish = rules.language == "en" && *locale.getCountry() == '\0';
    if (!isBareEnglish && !numeric.startsWith(u'y'))
        rules.dateOrder =
            numeric.indexOf(u'd') < numeric.indexOf(u'M') ? Locale::DateOrder::DayFirst : Locale::DateOrder::MonthFirst;

    rules.dateWords = {"st", "nd", "rd", "th", "of", "the", "at", "er", "º"};
    static const QRegularExpression literal(QStringLiteral(R"('[^']*'|[^\x00-\x7F]+)"));
    static const QRegularExpression letters(QStringLiteral(R"([\p{L}\p{M}]+)"));
    const QString full =
        patternOf(icu::DateFormat::createDateTimeInstance(icu::DateFormat::kFull, icu::DateFormat::kShort, locale));
    for (const QRegularExpressionMatch &part : literal.globalMatch(full)) {
        const QString text = part.captured();
        for (const QRegularExpressionMatch &match : letters.globalMatch(text))
            rules.dateWords.insert(match.captured().toCaseFolded());
    }
}

} // namespace

bool Locale::isKnown(const std::string &name)
{
    const std::string language = icuLocale(name).getLanguage();
    UErrorCode status = U_ZERO_ERROR;
    const Handle<UResourceBundle, ures_close> bundle(ures_openDirect(nullptr, language.c_str(), &status));
    return !language.empty() && U_SUCCESS(status);
}

std::shared_ptr<const Locale> Locale::named(const std::string &name)
{
    static std::mutex mutex;
    static std::map<std::string, std::shared_ptr<const Locale>> loaded;
    const std::scoped_lock lock(mutex);
    const std::string known = isKnown(name) ? name : "en";
    auto &entry = loaded[known];
    if (!entry) {
        const icu::Locale locale = icuLocale(known);
        Locale rules{known, locale.getLanguage()};
        readNumberRules(rules, locale);
        readDateRules(rules, locale);
        entry = std::make_shared<const Locale>(std::move(rules));
    }
    return entry;
}

QString plainForm(QString text)
{
    text.removeIf([](QChar c) { return c.category() == QChar::Other_Format; });
    for (QChar &c : text) {
        if (c.isDigit())
            c = QChar(u'0' + c.digitValue());
        else if (c == u'−' || c == u'–' || c == u'‑')
            c = u'-';
        else if (c == u'’')
            c = u'\'';
    }
    return text.simplified().normalized(QString::NormalizationForm_C);
}

} // namespace sowl
