#include "crawler/value/DateWords.h"

#include "crawler/base/Icu.h"
#include "crawler/value/Calendars.h"
#include "crawler/value/Locale.h"

#include <QRegularExpression>

#include <unicode/dtfmtsym.h>
#include <unicode/numberformatter.h>
#include <unicode/smpdtfmt.h>

#include <span>

namespace sowl {
namespace {

using Words = Phrases<DateWord>;
using Symbols = icu::DateFormatSymbols;

constexpr qsizetype shortestPrefix = 3;

struct SmallWords
{
    std::string_view language;
    const char *fillers;
    const char *hourMarks = "";
    const char *minuteMark = "";
};

/// What people write beside a date or an hour, and ICU's patterns lack. None of them changes which one is meant.
constexpr std::array<SmallWords, 26> smallWords{{
    {"ca", "el d de del la les"},
    {"cs", "dne dnem ve ze"},
    {"da", "d den"},
    {"de", "am vom den dem der d", "Uhr"},
    {"en", "st nd rd th of the on at day", "h hrs o'clock"},
    {"es", "el día del a la las º ro", "hs"},
    {"fa", "ماه"},
    {"fi", "päivänä pnä"},
    {"fr", "le er ᵉʳ"},
    {"hu", "án én jén"},
    {"id", "tanggal tgl hari jam"},
    {"it", "il l del ore º"},
    {"ja", "号"},
    {"nb", "den"},
    {"nl", "op dd e de ste"},
    {"nn", "den"},
    {"no", "den"},
    {"pl", "z dnia dn r o godz"},
    {"pt", "em dia º"},
    {"ro", "pe ora"},
    {"ru", "от го"},
    {"sk", "dňa o"},
    {"sv", "den e a"},
    {"th", "วันที่ วัน", "น"},
    {"vi", "ngày năm vào"},
    {"zh", "号 號 中華", "点 點 时 時", "分"},
}};

void setOnce(int &meaning, int number)
{
    meaning = meaning == 0 || meaning == number ? number : DateWord::several;
}

void addFillers(Words &words, const QString &text, std::optional<DateWord::Unit> unit = {})
{
    static const QRegularExpression word(QStringLiteral(R"([\p{L}\p{M}][\p{L}\p{M}.']*)"));
    for (const QRegularExpressionMatch &match : word.globalMatch(text)) {
        DateWord &meaning = words[keyOfPhrase(match.captured())];
        // "godz." may stand before a time, but "1990s" is no year.
        meaning.isFiller |= !unit || unit == DateWord::Hour;
        if (unit)
            meaning.units.set(*std::exchange(unit, {}));
    }
}

/// The letters that a pattern joins to a month's name, as Hebrew and Basque do.
struct Affixes
{
    QString before;
    QString after;
};

void addLiteralsOf(const QString &pattern, Words &words, Affixes &affixes)
{
    static const QRegularExpression part(QStringLiteral(R"(([A-Za-z])\1*|((?:'[^']*'|[^A-Za-z'])+))"));
    static const QRegularExpression firstWord(QStringLiteral(R"(\A[\p{L}\p{M}]+)"));
    static const QRegularExpression lastWord(QStringLiteral(R"([\p{L}\p{M}]+\z)"));
    static const QHash<QChar, DateWord::Unit> units{{u'H', DateWord::Hour},
                                                    {u'h', DateWord::Hour},
                                                    {u'K', DateWord::Hour},
                                                    {u'm', DateWord::Minute},
                                                    {u's', DateWord::Second}};
    QString field = QStringLiteral(" ");
    QString literal;
    for (const QRegularExpressionMatch &match : part.globalMatch(pattern)) {
        if (match.hasCaptured(1)) {
            field = match.captured();
            if (field == u"MMMM" && literal.contains(lastWord))
                affixes.before = lastWord.match(literal).captured();
            literal.clear();
            continue;
        }
        literal = match.captured().remove(u'\'');
        if (field == u"MMMM" && literal.contains(firstWord))
            affixes.after = firstWord.match(literal).captured();
        addFillers(words, literal, units.contains(field.front()) ? std::optional(units[field.front()]) : std::nullopt);
    }
}

void addMonths(Words &words, const Symbols &symbols, const Calendar *calendar, const Affixes &affixes)
{
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED}) {
            int32_t count = 0;
            const icu::UnicodeString *names = symbols.getMonths(count, context, width);
            for (int month = 0; month < count; ++month) {
                const QString name = fromIcu(names[month]);
                // "3月" is a number with a mark, which its place in the date explains.
                if (name.isEmpty() || name.front().isDigit()) {
                    addFillers(words, name);
                    continue;
                }
                for (const QString &spelling : {name, affixes.before + name + affixes.after}) {
                    DateWord &word = words[keyOfPhrase(spelling)];
                    if (word.month == 0)
                        word.monthCalendar = calendar;
                    if (word.monthCalendar == calendar)
                        setOnce(word.month, month + 1);
                }
            }
        }
    }
}

void addWeekdays(Words &words, const Symbols &symbols)
{
    for (const auto context : {Symbols::FORMAT, Symbols::STANDALONE}) {
        for (const auto width : {Symbols::WIDE, Symbols::ABBREVIATED, Symbols::SHORT}) {
            int32_t count = 0;
            const icu::UnicodeString *names = symbols.getWeekdays(count, context, width);
            for (int day = UCAL_SUNDAY; day < count; ++day)
                setOnce(words[keyOfPhrase(fromIcu(names[day]))].weekday, day == UCAL_SUNDAY ? 7 : day - 1);
        }
    }
}

void addEras(Words &words, const Symbols &symbols, const Calendar *calendar)
{
    for (const auto namesOf : {&Symbols::getEraNames, &Symbols::getEras, &Symbols::getNarrowEras}) {
        int32_t count = 0;
        const icu::UnicodeString *names = (symbols.*namesOf)(count);
        // Years before Christ are left as text.
        for (int era = calendar ? calendar->firstEra : 1; era < count; ++era) {
            DateWord &word = words[keyOfPhrase(fromIcu(names[era]))];
            if (!word.era) {
                word.era = era;
                word.eraCalendar = calendar;
            }
        }
    }
}

void addDayPeriods(Words &words, const Locale &locale)
{
    UErrorCode status = U_ZERO_ERROR;
    icu::SimpleDateFormat format(u"a|aaaa|b|B|BBBB", locale.forIcu(), status);
    format.setTimeZone(*icu::TimeZone::getGMT());
    // At 12:00 sharp the word is "noon", so each hour is also tried at its half.
    for (size_t halves = 0; halves < 48; ++halves) {
        icu::UnicodeString names;
        for (const QString &name : fromIcu(format.format(double(halves) * U_MILLIS_PER_HOUR / 2, names)).split(u'|'))
            words[keyOfPhrase(name)].hours.set(halves / 2);
    }
}

/// Their plural forms hold the cases that dates use, such as "года" and "roku".
void addUnits(Words &words, const Locale &locale)
{
    const std::array<std::pair<icu::MeasureUnit, std::optional<DateWord::Unit>>, 4> units{
        {{icu::MeasureUnit::getYear(), {}},
         {icu::MeasureUnit::getHour(), DateWord::Hour},
         {icu::MeasureUnit::getMinute(), DateWord::Minute},
         {icu::MeasureUnit::getSecond(), DateWord::Second}}};
    for (const auto &[measure, unit] : units) {
        for (const auto width : {UNUM_UNIT_WIDTH_FULL_NAME, UNUM_UNIT_WIDTH_SHORT, UNUM_UNIT_WIDTH_NARROW}) {
            const auto format =
                icu::number::NumberFormatter::withLocale(locale.forIcu()).unit(measure).unitWidth(width);
            for (const double count : {1.0, 1.5, 3.0, 5.0}) {
                UErrorCode status = U_ZERO_ERROR;
                addFillers(words, fromIcu(format.formatDouble(count, status).toString(status)), unit);
            }
        }
    }
}

void addSmallWords(Words &words, const Locale &locale)
{
    const auto *own = std::ranges::find(smallWords, locale.language, &SmallWords::language);
    if (own == smallWords.end())
        return;
    addFillers(words, QString::fromUtf8(own->fillers));
    for (const QString &mark : QString::fromUtf8(own->hourMarks).split(u' '))
        addFillers(words, mark, DateWord::Hour);
    addFillers(words, QString::fromUtf8(own->minuteMark), DateWord::Minute);
}

/// Such as Austria's "Jänner", and the Levant's names in Arabic.
void addMonthsOfOtherRegions(Words &words, const Locale &locale)
{
    int32_t count = 0;
    const icu::Locale *all = icu::Locale::getAvailableLocales(count);
    Words others;
    for (const icu::Locale &other : std::span(all, size_t(count))) {
        UErrorCode status = U_ZERO_ERROR;
        if (locale.language != "en" && other.getLanguage() == locale.language)
            addMonths(others, Symbols(other, "gregorian", status), nullptr, {});
    }
    // Windows and older Java shorten the German March so.
    if (locale.language == "de")
        others[QStringLiteral("mrz")].month = 3;
    words.merge(others);
}

/// An unambiguous beginning of a name stands for it, as "Thurs" does.
void addPrefixes(Words &words)
{
    Words prefixes;
    for (const auto &[key, word] : words) {
        const bool isNamed = word.month != 0 || word.weekday != 0;
        for (qsizetype size = shortestPrefix; isNamed && size < key.size() && !key.endsWith(u' '); ++size) {
            DateWord &prefix = prefixes[key.left(size)];
            if (word.month != 0 && !word.monthCalendar)
                setOnce(prefix.month, word.month);
            if (word.weekday != 0)
                setOnce(prefix.weekday, word.weekday);
        }
    }
    words.merge(prefixes);
}

Words wordsOf(const Locale &locale)
{
    using Format = icu::DateFormat;
    Words words;
    Affixes affixes;
    for (const auto style : {Format::kFull, Format::kLong, Format::kMedium, Format::kShort})
        addLiteralsOf(patternOf(Format::createDateTimeInstance(style, style, locale.forIcu())), words, affixes);
    UErrorCode status = U_ZERO_ERROR;
    const Symbols symbols(locale.forIcu(), status);
    addMonths(words, symbols, nullptr, affixes);
    addWeekdays(words, symbols);
    addEras(words, symbols, nullptr);
    for (const Calendar *calendar : calendarsOf(locale)) {
        const Symbols own(locale.forIcu(calendar->type), calendar->type, status);
        addEras(words, own, calendar);
        if (calendar->hasOwnMonths)
            addMonths(words, own, calendar, affixes);
    }
    addDayPeriods(words, locale);
    addUnits(words, locale);
    addSmallWords(words, locale);
    words.erase(QString());
    return words;
}

/// English adds only the meanings that a word lacks in the locale.
void addEnglish(Words &words, const Words &english)
{
    for (const auto &[key, meaning] : english) {
        const auto [entry, isNew] = words.try_emplace(key, meaning);
        DateWord &word = entry->second;
        if (word.month == 0)
            word.month = meaning.month;
        if (word.hours.none())
            word.hours = meaning.hours;
        if (word.units.none())
            word.units = meaning.units;
        if (word.weekday == 0)
            word.weekday = meaning.weekday;
    }
}

void addRomanMonths(Words &words)
{
    int month = 0;
    for (const QString &numeral : QStringLiteral("i ii iii iv v vi vii viii ix x xi xii").split(u' ')) {
        DateWord &word = words[numeral];
        ++month;
        word.isRomanNumeral = word.month == 0;
        if (word.isRomanNumeral)
            word.month = month;
    }
}

} // namespace

DateWords::DateWords(const Locale &locale) : m_words(wordsOf(locale))
{
    if (locale.language != "en") {
        static const Words english = wordsOf(*Locale::named("en"));
        addEnglish(m_words, english);
    }
    addPrefixes(m_words);
    addMonthsOfOtherRegions(m_words, locale);
    addRomanMonths(m_words);
}

} // namespace sowl
