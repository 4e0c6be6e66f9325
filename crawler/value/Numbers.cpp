#include "crawler/value/Numbers.h"

#include "ontology/Result.h"

#include <QRegularExpression>

#include <charconv>

namespace sowl {
namespace {

bool isCurrency(const QString &text, const Locale &locale)
{
    static const QRegularExpression sign(QStringLiteral(R"(\A(?:[A-Z]{1,3} ?)?\p{Sc}\z)"));
    return locale.currencies.contains(text) || sign.match(text).hasMatch()
           || (text.endsWith(u'.') && locale.currencies.contains(text.chopped(1)));
}

/// The digits before the decimal mark, if their groups are where the locale has them.
std::optional<QString> ungrouped(const QString &text, const Locale &locale)
{
    const QStringList groups = text.split(locale.groupMark);
    for (qsizetype index = 0; groups.size() > 1 && index < groups.size(); ++index) {
        const qsizetype size = groups[index].size();
        const bool fits = index == 0 ? size >= 1 && size <= 3 && groups[0][0] != u'0'
                                     : size == 3 || (index + 1 < groups.size() && size == locale.upperGroupSize);
        if (!fits)
            return {};
    }
    return groups.join(QString());
}

/// Respells a number as people write it into the form that programs write.
std::optional<QString> withoutLocale(const QString &text, const Locale &locale)
{
    static const QRegularExpression parts(QStringLiteral(
        R"(\A([-+]?) ?([^-+\d]*?) ?([-+]?)([.,]?\d(?:[\d.,'٫٬ ]*\d)?)([eE][-+]?\d+)?([.,]--?)? ?(\D*)\z)"));
    const QRegularExpressionMatch match = parts.match(text);
    if (!match.hasMatch())
        return {};
    const QString before = match.captured(2);
    const QString after = match.captured(7);
    // In "Rs.500" the point belongs to the currency.
    if (!before.isEmpty() && before.back().isLetter() && match.captured(4).startsWith(u'.'))
        return withoutLocale(QString(text).replace(match.capturedStart(4), 1, u' '), locale);
    if ((!before.isEmpty() && !isCurrency(before, locale)) || (!after.isEmpty() && !isCurrency(after, locale)))
        return {};
    const QStringList halves = match.captured(4).split(locale.decimalMark);
    const auto whole = ungrouped(halves.front(), locale);
    if (!whole || halves.size() > (match.hasCaptured(6) ? 1 : 2) || whole->contains(u'.'))
        return {};
    return match.captured(1) + match.captured(3) + *whole + (halves.size() > 1 ? u'.' + halves.back() : QString())
           + match.captured(5);
}

} // namespace

std::optional<Number> readNumber(std::string_view text, const Locale *locale)
{
    constexpr size_t longest = 1000;
    if (text.size() > longest)
        return {};
    static const QRegularExpression plain(
        QStringLiteral(R"(\A([-+]?)(?=\.?\d)(\d*)(?:\.(\d+))?(?:[eE]([-+]?\d{1,3}))?\z)"));
    const QString written = plainForm(toQt(text));
    const QRegularExpressionMatch match =
        plain.match(locale ? withoutLocale(written, *locale).value_or(QString()) : written);
    if (!match.hasMatch())
        return {};

    std::string digits = (match.captured(2) + match.captured(3)).toStdString();
    const qsizetype point = match.capturedLength(2) + match.captured(4).toInt();
    digits.insert(0, size_t(std::max<qsizetype>(-point, 0)), '0');
    const auto wholeSize = size_t(std::max<qsizetype>(point, 0));
    digits.resize(std::max(digits.size(), wholeSize), '0');

    Number number{match.captured(1) == u"-", digits.substr(0, wholeSize), digits.substr(wholeSize),
                  size_t(match.capturedLength(3))};
    number.whole.erase(0, number.whole.find_first_not_of('0'));
    number.fraction.erase(number.fraction.find_last_not_of('0') + 1);
    number.negative = number.negative && !(number.whole.empty() && number.fraction.empty());
    return number;
}

std::string Number::decimal() const
{
    return (negative ? "-" : "") + (whole.empty() ? "0" : whole) + (fraction.empty() ? "" : '.' + fraction);
}

std::optional<std::string> Number::scientific() const
{
    const std::string exact = decimal();
    double value = 0;
    if (std::from_chars(exact.data(), exact.data() + exact.size(), value).ec != std::errc())
        return {};
    std::string text(32, '\0');
    text.resize(size_t(std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific).ptr
                       - text.data()));
    const std::string mantissa = text.substr(0, text.find('e'));
    return mantissa + (mantissa.find('.') == std::string::npos ? ".0E" : "E")
           + std::to_string(std::stoi(text.substr(mantissa.size() + 1)));
}

std::strong_ordering Number::compare(const Number &other) const
{
    if (negative != other.negative)
        return other.negative <=> negative;
    const auto size = [](const Number &number) {
        return std::tuple(number.whole.size(), number.whole, number.fraction);
    };
    return negative ? size(other) <=> size(*this) : size(*this) <=> size(other);
}

} // namespace sowl
