#include "editor/authoring/values/ValueKinds.h"

#include "ontology/Result.h"

#include <QLocale>

#include <cmath>
#include <mutex>

namespace sowl {
namespace {

constexpr qsizetype shortName = 3;
constexpr qsizetype longestOutline = 12;
constexpr qsizetype longestTypedValue = 100;

QString anyOf(QStringList names)
{
    names.removeDuplicates();
    names.removeIf([](const QString &name) { return name.isEmpty() || !name.front().isLetter(); });
    return "(?:" + names.join(u'|') + u')';
}

/// The beginnings of the names, with any letters after them, since people shorten and misspell the rest.
QString namesPattern(const QList<QLocale> &locales, int count, QString (QLocale::*name)(int, QLocale::FormatType) const)
{
    QStringList names;
    for (const QLocale &locale : locales) {
        for (int number = 1; number <= count; ++number)
            names.append(
                QRegularExpression::escape((locale.*name)(number, QLocale::LongFormat).left(shortName)).remove(u'\\'));
    }
    return anyOf(names) + R"(\p{L}*\.?)";
}

QString wholeMonthsPattern(const QList<QLocale> &locales)
{
    QStringList names;
    for (const QLocale &locale : locales) {
        for (int month = 1; month <= 12; ++month) {
            const QString name = locale.monthName(month);
            names.append(name.size() > shortName ? name.left(shortName) + "(?:" + name.mid(shortName) + R"(|t?\.?))"
                                                 : name);
        }
    }
    return anyOf(names);
}

} // namespace

double ValueShape::likenessTo(const ValueShape &other) const
{
    if (kind != other.kind
        && (kind == ValueKind::Date || kind == ValueKind::Time || other.kind == ValueKind::Date
            || other.kind == ValueKind::Time))
        return 0;
    if (kind == other.kind && kind != ValueKind::Text && (kind != ValueKind::Code || outline == other.outline))
        return 1;
    const auto size = [](const ValueShape &shape) { return double(shape.letters + shape.digits + 1); };
    const double digitGap = std::abs(double(digits) / size(*this) - double(other.digits) / size(other));
    const double sizeRatio = std::min(size(*this), size(other)) / std::max(size(*this), size(other));
    // Codes of one kind have much the same length, unlike free texts.
    if (kind == ValueKind::Code && other.kind == ValueKind::Code)
        return (1 - digitGap) * sizeRatio;
    return (1 - digitGap) * std::sqrt(std::sqrt(sizeRatio));
}

const ValueKinds &ValueKinds::in(const std::string &language)
{
    static std::mutex mutex;
    static std::map<QLocale::Language, ValueKinds> known;
    const std::lock_guard lock(mutex);
    const QLocale::Language key = QLocale(toQt(language)).language();
    const auto found = known.find(key);
    return (found != known.end() ? found : known.emplace(key, ValueKinds(language)).first)->second;
}

ValueKinds::ValueKinds(const std::string &language)
{
    const QList<QLocale> locales{QLocale(QLocale::English), QLocale(toQt(language))};
    const QString month = namesPattern(locales, 12, &QLocale::monthName);
    const QString wholeMonth = wholeMonthsPattern(locales);
    const QString day = R"(\d\d?(?:st|nd|rd|th|er)?\b)";
    // A file's name may run a word and a date together.
    define(ValueKind::Date,
           R"((?:(?<![\w./-])|(?=\d)(?<=[a-z]{4}))(?:)" + namesPattern(locales, 7, &QLocale::dayName) + ",? )?",
           {month + ",?[ -]?" + day + R"( ?[,.-]? ?\d{4}\b)",
            day + R"(\.?[ -](?:de |of |day of )?)" + month + R"(,?[ -](?:de )?\d{4}\b)", R"(\d{4}-\d\d-\d\d(?!\d))",
            R"(\d\d?\. \d\d?\. \d{4}\b)", R"((?:\d\d?/\d\d?/|\d\d?\.\d\d?\.|\d\d?-\d\d?-)(?:\d{4}|\d\d)\b(?![./-]\d))",
            wholeMonth + u' ' + day + "(?![:.]\\d)", day + R"(\.? )" + wholeMonth + R"((?!\p{L}))"});

    // In "1:00-3:00 pm" the start cannot be read without the end, so it is taken with it.
    const QString ofTwelve = R"(\d\d?(?:[:.]\d\d){0,2} ?[ap](?:\. ?m\.?|m\b))";
    const QString ofTwentyFour = R"([012]?\d:[0-5]\d(?::\d\d)?\b(?!-\w))";
    const QString noon = R"((?:12(?::00)? )?noon\b)";
    define(ValueKind::Time, R"((?<![\w:./]))",
           {R"((?:\d\d?:\d\d ?[-–] ?|\d\d?[-–])?)" + ofTwelve, noon, R"([012]?\d:[0-5]\d(?::\d\d)?\b(?!-\p{L}))"});
    define(ValueKind::EndTime,
           R"((?:(?:\d:\d\d|\d ?[ap]\.? ?m\.?|noon) ?(?:[-–—]|to|until) ?|(?<![\w./-])\d\d?[-–])\K)",
           {ofTwelve, noon, ofTwentyFour});

    const QString amount = R"(\d+(?:[.,]\d+| \d{3}\b)*)";
    define(ValueKind::Price, R"((?<![\w.,]))",
           {R"(\p{Sc} ?)" + amount, amount + R"( ?(?:\p{Sc}|Kč|zł|kr\b|EUR\b|USD\b|CHF\b|CZK\b))"});
    // From a house's number to a postal code, as North America writes it.
    define(ValueKind::Address, R"((?<![\w:./$#-]))",
           {R"(\d{1,5} (?![ap]\.? ?m\b)\p{L}(?:(?! at | in |\d:\d).){5,100}?\p{L}[.,]? \d{5}(?:-\d{4})?\b)"});
    define(ValueKind::Code, R"((?<![\w./:-]))", {R"((?=[\w/:.-]*\d)\w+(?:[-/:.]\w+)*)"});
}

void ValueKinds::define(ValueKind kind, const QString &before, std::vector<QString> forms)
{
    QStringList groups;
    for (const QString &form : forms)
        groups.append(u'(' + form + u')');
    const QRegularExpression any(before + "(?:" + groups.join(u'|') + u')',
                                 QRegularExpression::CaseInsensitiveOption
                                     | QRegularExpression::UseUnicodePropertiesOption);
    assert(any.isValid());
    m_forms[size_t(kind)] = {before, std::move(forms), any};
}

std::vector<ValueKinds::Stretch> ValueKinds::find(ValueKind kind, const QString &text) const
{
    std::vector<Stretch> found;
    if (std::ranges::none_of(text, [](QChar c) { return c.isDigit(); }) && !text.contains(u"noon", Qt::CaseInsensitive))
        return found;
    for (const QRegularExpressionMatch &match : m_forms[size_t(kind)].any.globalMatch(text))
        found.push_back({match.capturedStart(), match.capturedEnd()});
    return found;
}

std::string ValueKinds::patternFor(ValueKind kind, const QStringList &texts) const
{
    const Forms &forms = m_forms[size_t(kind)];
    std::set<size_t> used;
    for (const QString &text : texts) {
        if (const QRegularExpressionMatch match = forms.any.match(text); match.hasMatch())
            used.insert(size_t(match.lastCapturedIndex() - 1));
    }
    // The next page may have the next way to write a time.
    for (size_t form = 0; kind != ValueKind::Date && !used.empty() && form < forms.each.size(); ++form)
        used.insert(form);
    QStringList chosen;
    for (const size_t form : used)
        chosen.append(forms.each[form]);
    if (chosen.isEmpty())
        return {};
    // ICU has no `\K`, and a step gives its first group.
    if (forms.before.endsWith(uR"(\K)"))
        return ("(?i)" + forms.before.chopped(2) + u'(' + chosen.join(u'|') + u')').toStdString();
    return ("(?i)(" + forms.before + "(?:" + chosen.join(u'|') + "))").toStdString();
}

ValueShape ValueKinds::shapeOf(const QString &value) const
{
    ValueShape shape;
    for (const QChar c : value) {
        shape.letters += c.isLetter();
        shape.digits += c.isDigit();
        QChar mark = c.isLetter() ? u'a' : c;
        if (c.isDigit())
            mark = u'9';
        if (!c.isSpace() && !shape.outline.endsWith(mark) && shape.outline.size() < longestOutline)
            shape.outline += mark;
    }
    if (value.size() > longestTypedValue)
        return shape;
    for (const ValueKind kind :
         {ValueKind::Date, ValueKind::Time, ValueKind::Price, ValueKind::Address, ValueKind::Code}) {
        const std::vector<Stretch> found = find(kind, value);
        if (found.size() == 1 && found[0].begin == 0 && found[0].end >= value.size() - value.endsWith(u'.')) {
            shape.kind = kind;
            break;
        }
    }
    return shape;
}

QString ValueKinds::restOf(QString text) const
{
    for (const ValueKind kind : {ValueKind::Date, ValueKind::Time, ValueKind::Price})
        text.replace(m_forms[size_t(kind)].any, " ");
    return text;
}

} // namespace sowl
