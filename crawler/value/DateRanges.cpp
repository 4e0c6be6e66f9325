#include "crawler/value/DateRanges.h"

#include "crawler/value/Clock.h"
#include "crawler/value/Datatypes.h"
#include "crawler/value/DateWords.h"
#include "crawler/value/Locale.h"
#include "ontology/Term.h"

#include <QDateTime>
#include <QRegularExpression>

namespace sowl {
namespace {

/// `1998–02` ends in the next century, but `2024-05` is a month.
constexpr int mostYearsAcrossCenturies = 30;
constexpr int halfDay = 12 * 3600;

const QRegularExpression &wholeYear()
{
    static const QRegularExpression pattern(QStringLiteral(R"((?<!\d)\d{4}(?!\d))"));
    return pattern;
}

const QRegularExpression &shortNumber()
{
    static const QRegularExpression pattern(QStringLiteral(R"((?<!\d)\d\d?(?!\d))"));
    return pattern;
}

QString withNumberMoved(QString text, const QRegularExpressionMatch &number, int by)
{
    return number.hasMatch() ? text.replace(number.capturedStart(), number.capturedLength(),
                                            QString::number(number.captured().toInt() + by))
                             : text;
}

/// An end's own text, between what it takes from the other end.
struct End
{
    QString before;
    QString own;
    QString after;
    std::string value;

    QString text() const { return before + own + after; }
    QString taken() const { return before + u' ' + after; }
};

/// A canonical `xsd:time` or `xsd:dateTime`.
struct Moment
{
    explicit Moment(const std::string &canonical)
    {
        static const QRegularExpression form(QStringLiteral(R"(\A(?:(.*)T)?([\d:]{8})([.\d]*)(.*)\z)"));
        const QRegularExpressionMatch parts = form.match(toQt(canonical));
        date = QDate::fromString(parts.captured(1), Qt::ISODate);
        time = QTime::fromString(parts.captured(2), Qt::ISODate);
        fraction = parts.captured(3);
        zone = parts.captured(4);
    }
    std::string canonical() const
    {
        const QString day = date.isValid() ? date.toString(Qt::ISODate) + u'T' : QString();
        return (day + time.toString(Qt::ISODate) + fraction + zone).toStdString();
    }

    QDate date;
    QTime time;
    QString fraction;
    QString zone;
};

class DateRangeReader
{
public:
    DateRangeReader(const std::string &datatype, const Locale &locale)
        : m_datatype(datatype), m_name(xsd.nameOf(datatype)), m_locale(locale)
    {
    }

    Result<RangeEnds> read(const WrittenRange &range)
    {
        if (m_name == "gYear")
            return readYears(withWholeYears(range).value_or(range));
        return hasClock() ? readMoments(range) : readDays(range);
    }

private:
    bool hasClock() const { return m_name == "time" || m_name == "dateTime"; }
    Result<std::string> valueOf(const End &end) const
    {
        return readAs(m_datatype, end.text().toStdString(), m_locale, false);
    }

    bool hasWord(const QString &text, const std::function<bool(const DateWord &, const DatePiece &before)> &test) const
    {
        const DatePieces pieces(text);
        for (size_t at = 0; at < pieces.size(); ++at) {
            const DateWord *word = m_locale.dateWords().find(pieces, at).meaning;
            if (word && test(*word, pieces[at - 1]))
                return true;
        }
        return false;
    }

    bool namesMonth(const QString &text) const
    {
        return hasWord(text, [](const DateWord &word, const DatePiece &) { return word.month > 0; });
    }

    /// Whether it has a word such as "pm". German "am 3. Mai" has no hour before it.
    bool namesPeriod(const QString &text) const
    {
        return hasWord(text, [](const DateWord &word, const DatePiece &before) {
            return word.hours.any() && (!word.isFiller || before.isNumber(1, 2));
        });
    }

    bool holdsClock(const QString &text) const
    {
        const DatePieces pieces(text);
        for (size_t at = 0; at < pieces.size(); ++at) {
            if (findClock(pieces, at, m_locale))
                return true;
        }
        return false;
    }

    /// A number that it took is the day if another one there moves the date by as much.
    bool takesDay(const End &end) const
    {
        const auto dayOf = [](const std::string &date) { return QDate::fromString(toQt(date).left(10), Qt::ISODate); };
        for (QString End::*side : {&End::before, &End::after}) {
            for (const QRegularExpressionMatch &number : shortNumber().globalMatch(end.*side)) {
                const int by = number.captured().toInt() > 1 ? -1 : 1;
                End other = end;
                other.*side = withNumberMoved(end.*side, number, by);
                if (const auto moved = valueOf(other); moved && dayOf(end.value).daysTo(dayOf(*moved)) == by)
                    return true;
            }
        }
        return false;
    }

    /// "3 May 1920 – 1985" does not end on a 3 May.
    bool ownsSmallestUnit(const End &end) const
    {
        if (hasClock())
            return !holdsClock(end.taken());
        if (m_name == "date")
            return end.own.contains(shortNumber()) && !takesDay(end);
        if (m_name == "gYearMonth")
            return end.own.contains(shortNumber()) || namesMonth(end.own);
        return std::ranges::none_of(end.taken(), [](QChar c) { return c.isDigit(); });
    }

    /// Those that fit must agree on the date: Spanish "mar" is a month and a weekday.
    std::optional<End> firstThatFits(QList<End> ends)
    {
        constexpr size_t dateSize = 10;
        const bool isWhole = bool(valueOf({{}, ends.front().own}));
        std::optional<End> first;
        for (End &end : ends) {
            if (isWhole && std::ranges::any_of(end.taken(), [](QChar c) { return c.isDigit(); }))
                continue;
            const Result<std::string> value = valueOf(end);
            if (!value) {
                if (m_cause.message.isEmpty() && end.text().contains(wholeYear()))
                    m_cause = value.error();
                continue;
            }
            end.value = *value;
            if (end.text() != end.own && !ownsSmallestUnit(end))
                continue;
            if (!first) {
                first = end;
            } else if (m_name != "time" && m_name != "gYear"
                       && first->value.substr(0, dateSize) != value->substr(0, dateSize)) {
                m_cause = hasSeveralReadings();
                return {};
            }
        }
        return first;
    }

    /// The numbers and words of `text`. An hour with its minutes is one.
    QRegularExpressionMatchIterator partsOf(const QString &text) const
    {
        constexpr auto unicode = QRegularExpression::UseUnicodePropertiesOption;
        static const QString plain = QStringLiteral(R"(\d+|\p{Han}|(?:(?!\p{Han})[\p{L}\p{M}])+)");
        static const QRegularExpression ofDay(plain, unicode);
        static const QRegularExpression ofClock(
            QStringLiteral(R"(\d\d?(?:(?:[:.]| ?(?:[hH時时点시]|Uhr) ?)\d\d(?![.\d]\d)){1,2}|)") + plain, unicode);
        return (hasClock() ? ofClock : ofDay).globalMatch(text);
    }

    /// The start with ever less of the end's last parts.
    QList<End> startsOf(const QString &start, const QString &end) const
    {
        QList<End> starts;
        for (const QRegularExpressionMatch &part : partsOf(end)) {
            const QString after = end.sliced(part.capturedEnd());
            if (after.isEmpty() || !after.front().isDigit())
                starts += {{}, start, start.endsWith(u'.') && after.startsWith(u'.') ? after.sliced(1) : after};
        }
        return starts << End{{}, start};
    }

    /// The end with ever less of the start's first parts.
    QList<End> endsOf(const QString &start, const QString &end) const
    {
        QList<End> ends;
        for (const QRegularExpressionMatch &part : partsOf(start)) {
            const QString before = start.first(part.capturedStart());
            if (before.isEmpty() || !before.back().isDigit())
                ends.prepend({before, end});
        }
        ends += {{}, end};
        // As in "3 May 2024 – 5 June". Figures alone might be a time.
        if (const QRegularExpressionMatch year = wholeYear().match(start); year.hasMatch() && namesMonth(end))
            ends += {{}, end, u' ' + year.captured()};
        return ends;
    }

    Result<RangeEnds> readYears(const WrittenRange &range)
    {
        const std::optional<End> start = firstThatFits(startsOf(range.start, range.end));
        const std::optional<End> end = firstThatFits(endsOf(range.start, range.end));
        if (!start || !end)
            return m_cause;
        if (std::stoi(end->value) < std::stoi(start->value))
            return endsBeforeStart();
        return RangeEnds{start->value, end->value};
    }

    /// With `years` added to the year that the end takes, and taken from the one that the start takes.
    Result<RangeEnds> readDaysAcross(const WrittenRange &range, int years)
    {
        const auto moved = [](const QString &text, int by) {
            return withNumberMoved(text, wholeYear().match(text), by);
        };
        const std::optional<End> start = firstThatFits(startsOf(range.start, moved(range.end, -years)));
        const std::optional<End> end = firstThatFits(endsOf(moved(range.start, years), range.end));
        if (!start || !end)
            return m_cause;
        if (end->value < start->value)
            return endsBeforeStart();
        return RangeEnds{start->value, end->value};
    }

    Result<RangeEnds> readDays(const WrittenRange &range)
    {
        Result<RangeEnds> inOneYear = readDaysAcross(range, 0);
        if (inOneYear || inOneYear.error().message == hasSeveralReadings().message)
            return inOneYear;
        // "30 December – 2 January 2024" crosses the new year.
        const Result<RangeEnds> ends = readDaysAcross(range, 1);
        const auto monthOf = [](const std::string &date) { return date.substr(5, 2); };
        return ends && monthOf(ends->start) > monthOf(ends->end) ? ends : inOneYear;
    }

    Result<RangeEnds> readMoments(const WrittenRange &range)
    {
        // One end may be a bare hour.
        static const QRegularExpression bareHour(QStringLiteral(R"((?:\A|(?<![\d:.h])[ ,]|, |\d{4} )\d\d?\z)"));
        const bool isStartBare = range.start.contains(bareHour);
        const bool isEndBare = range.end.contains(bareHour);
        const QString minutes = QStringLiteral(":00");
        QList<End> starts = startsOf(range.start, range.end);
        QList<End> ends = endsOf(range.start, range.end);
        if (isStartBare && !isEndBare)
            starts += startsOf(range.start + minutes, range.end);
        if (isEndBare && !isStartBare)
            ends += endsOf(range.start, range.end + minutes);
        const std::optional<End> start = firstThatFits(starts);
        const std::optional<End> end = firstThatFits(ends);
        return start && end ? inOrder(*start, *end) : m_cause;
    }

    /// Chooses the half of the day, and the day, that an end leaves unsaid.
    Result<RangeEnds> inOrder(const End &start, const End &end) const
    {
        Moment first(start.value);
        Moment last(end.value);
        if (first.zone.isEmpty() || last.zone.isEmpty())
            first.zone = last.zone = first.zone + last.zone;
        if (first.zone != last.zone || std::tie(first.date, first.time) <= std::tie(last.date, last.time))
            return RangeEnds{first.canonical(), last.canonical()};
        const bool sharesDate = !first.date.isValid() || (start.taken() + end.taken()).contains(shortNumber());
        if (first.date != last.date || !sharesDate)
            return endsBeforeStart();

        const Error unclear{Tr::tr("it is not clear whether the range ends by day or by night")};
        const bool startHasPeriod = namesPeriod(start.own);
        const bool endHasPeriod = namesPeriod(end.own);
        if (!startHasPeriod && namesPeriod(start.text())) {
            // "9–12 am" is often meant to end at noon.
            if (last.time.hour() == 0)
                return unclear;
            first.time = first.time.addSecs(halfDay); // "11–1 pm"
        } else if (startHasPeriod && !endHasPeriod) {
            // "7 pm–9" and "11 pm–1" end when the clock next shows that hour.
            if (last.time.secsTo(first.time) < halfDay)
                last.time = last.time.addSecs(halfDay);
        } else if (!startHasPeriod && !endHasPeriod && first.time.hour() <= 12 && last.time != QTime(0, 0)) {
            return unclear; // "9:00–5:00"
        }
        if (last.time < first.time)
            last.date = last.date.addDays(1);
        return RangeEnds{first.canonical(), last.canonical()};
    }

    const std::string &m_datatype;
    const std::string_view m_name;
    const Locale &m_locale;
    Error m_cause; ///< What would decide an end that did not fit.
};

} // namespace

Result<RangeEnds> readDateRange(const std::string &datatype, const WrittenRange &range, const Locale &locale)
{
    return DateRangeReader(datatype, locale).read(range);
}

std::optional<WrittenRange> withWholeYears(const WrittenRange &range)
{
    static const QRegularExpression startForm(QStringLiteral(R"((?<![-\d])[12]\d{3}(?=\D*\z))"));
    static const QRegularExpression endForm(QStringLiteral(R"(\A'?(\d\d?)(\D*)\z)"));
    const QString year = startForm.match(range.start).captured();
    const QRegularExpressionMatch end = endForm.match(range.end);
    if (year.isEmpty() || !end.hasMatch())
        return {};
    const QString digits = end.captured(1);
    int last = (year.chopped(digits.size()) + digits).toInt();
    if (last <= year.toInt()) {
        last += 100;
        if (digits.size() == 1 || last - year.toInt() > mostYearsAcrossCenturies)
            return {};
    }
    return WrittenRange{range.start, QString::number(last) + end.captured(2)};
}

Error hasSeveralReadings()
{
    return {Tr::tr("it can be read as more than one range")};
}

Error endsBeforeStart()
{
    return {Tr::tr("as a range, it would end before it starts")};
}

} // namespace sowl
