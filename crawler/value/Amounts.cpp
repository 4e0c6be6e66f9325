#include "crawler/value/Amounts.h"

#include "crawler/value/Cents.h"
#include "crawler/value/Currencies.h"
#include "crawler/value/Locale.h"
#include "crawler/value/PlainForm.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr size_t longest = 1000;
constexpr QChar arabicDecimalMark = u'٫';

/// A text, cut at its first and last digit.
struct Amount
{
    QString before;
    QString digits; ///< With the marks between them.
    QString after;
    QString exponent;
    bool isNegative = false;
    bool isInBrackets = false;
    bool isWhole = false; ///< A dash stands for its cents.
    bool isPrice = false;
    QStringList currencies;
};

bool takeFromEitherEnd(QString &text, QChar mark)
{
    if (!text.startsWith(mark) && !text.endsWith(mark))
        return false;
    text = (text.startsWith(mark) ? text.sliced(1) : text.chopped(1)).trimmed();
    return true;
}

std::optional<Amount> cut(const QString &text)
{
    const auto isDigit = [](QChar c) { return c.isDigit(); };
    qsizetype begin = std::find_if(text.begin(), text.end(), isDigit) - text.begin();
    const qsizetype end = text.rend() - std::find_if(text.rbegin(), text.rend(), isDigit);
    if (begin >= end)
        return {};
    // ".5" has no whole part, but in "Rs.500" the point belongs to the currency.
    const bool followsMark = begin > 0 && (text[begin - 1] == u'.' || text[begin - 1] == u',');
    if (followsMark && (begin == 1 || !(text[begin - 2].isLetter() || text[begin - 2].isMark())))
        --begin;
    return Amount{text.first(begin).trimmed(), text.sliced(begin, end - begin), text.sliced(end).trimmed()};
}

void takeSigns(Amount &amount)
{
    if (amount.before.contains(u'(') && takeFromEitherEnd(amount.after, u')'))
        amount.isInBrackets = takeFromEitherEnd(amount.before, u'(');
    if (!amount.isInBrackets && !takeFromEitherEnd(amount.before, u'+'))
        amount.isNegative = takeFromEitherEnd(amount.before, u'-');
    static const QRegularExpression noCents(QStringLiteral(R"(\A(?:[.,:] ?--?|/-|[,/]=) ?)"));
    if (amount.after.contains(u'-') || amount.after.contains(u'=')) {
        const qsizetype length = noCents.match(amount.after).capturedLength();
        amount.isWhole = length > 0;
        amount.after.remove(0, length);
    }
}

/// Takes out what stands between the digits and is no mark: an exponent, or the currency of "24€95".
void takeInnerWord(Amount &amount, const Locale &locale)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(\A([\d.,'٫٬ ]*\d) ?([^-+\d.,'٫٬ ](?:.*?\S)??)([-+]?\d+)\z)"));
    if (std::ranges::none_of(amount.digits, [](QChar c) { return c.isLetter() || c.isSymbol(); }))
        return;
    const QRegularExpressionMatch match = pattern.match(amount.digits);
    const QString word = match.captured(2);
    const QString last = match.captured(3);
    if (word.compare(u"e", Qt::CaseInsensitive) == 0 || word == locale.exponentMark) {
        amount.digits = match.captured(1);
        amount.exponent = u'E' + last;
    } else if (last.size() == 2 && last.front().isDigit() && amount.before.isEmpty() && amount.after.isEmpty()) {
        amount.digits = match.captured(1) + locale.decimalMark + last;
        amount.after = word;
    }
}

/// Signs that after a number more often mean a thousand, a unit, or a hundredth of the local money.
bool isMoreOftenAUnit(const QString &sign, const Locale &locale)
{
    const QString bare = sign.endsWith(u'.') ? sign.chopped(1) : sign;
    if (bare == u"K" || bare == u"GBp")
        return true;
    if (bare == u"KM")
        return locale.region != "BA";
    return (bare == u"Ft" && locale.language == "en") || (bare == u"kr" && locale.language == "tr")
           || (bare == u"Rp" && locale.region == "CH");
}

bool takeCurrencies(Amount &amount, const Locale &locale)
{
    if (isMoreOftenAUnit(amount.after, locale))
        return false;
    for (const QString &text : {amount.before, amount.after}) {
        if (text.isEmpty())
            continue;
        const auto codes = locale.currencies().find(text);
        if (!codes)
            return false;
        amount.isPrice = true;
        // In "$5 CAD", the code tells more than the sign.
        if (amount.currencies.isEmpty() || codes->contains(text))
            amount.currencies = *codes;
    }
    return true;
}

qsizetype decimalMarkIn(const Amount &amount, const Locale &locale)
{
    for (const QChar mark : {arabicDecimalMark, locale.decimalMark}) {
        if (amount.digits.contains(mark))
            return amount.digits.indexOf(mark);
    }
    return amount.isPrice ? amount.digits.indexOf(locale.priceDecimalMark) : -1;
}

/// The digits of a whole part, if one mark divides them into the usual groups. A lone point or comma that the locale
/// does not group by may be meant as a decimal mark, unless the rest of the text `rulesThatOut`.
std::optional<QString> ungrouped(const QString &whole, const Locale &locale, bool rulesThatOut)
{
    const auto mark = std::ranges::find_if_not(whole, [](QChar c) { return c.isDigit(); });
    if (mark == whole.end())
        return whole;
    const QStringList groups = whole.split(*mark);
    const bool isPointOrComma = *mark == u'.' || *mark == u',';
    if (isPointOrComma && *mark != locale.groupMark && groups.size() == 2 && !rulesThatOut)
        return {};
    if (!isPointOrComma && !QStringView(u" '٬").contains(*mark))
        return {};
    if (groups.front().isEmpty() || groups.front().size() > 3 || whole.startsWith(u'0') || groups.back().size() != 3)
        return {};
    for (qsizetype index = 1; index + 1 < groups.size(); ++index) {
        if (groups[index].size() != 3 && (!locale.groupsByTwo || groups[index].size() != 2))
            return {};
    }
    return groups.join(QString());
}

/// Whether the currency is used in a way that takes the one mark in "31.500" otherwise than the locale does.
bool isAgainstUsage(const Amount &amount, const Locale &locale, bool readsDecimals)
{
    static const QRegularExpression twoWays(QStringLiteral(R"(\A[1-9]\d{0,2}[.,]\d{3}\z)"));
    // South Africa's standard is a decimal comma, but many there write English as elsewhere.
    const bool isDisputed = readsDecimals && locale.language == "en" && locale.region == "ZA";
    if ((!amount.isPrice && !isDisputed) || amount.isWhole || !twoWays.match(amount.digits).hasMatch())
        return false;
    const QChar mark = amount.digits[amount.digits.size() - 4];
    if (amount.currencies.isEmpty() || isDisputed)
        return readsDecimals;
    const QString &own = locale.currencies().own();
    const bool isOwn = amount.currencies.contains(own);
    // Fuel costs "1,459 €", but "94,456 ₽" and "$19.990" are thousands.
    const bool mayBeFinePrice = amount.digits.size() == 5 && !amount.digits.endsWith(u'0');
    return std::ranges::any_of(isOwn ? QStringList(own) : amount.currencies, [&](const QString &code) {
        const int decimals = decimalsOf(code);
        if (!readsDecimals)
            return decimals == 3 && (mark == u'.' || (!isOwn && decimalMarkOf(code) == mark));
        if (decimals == 3)
            return false;
        return decimals == 0 || !mayBeFinePrice || (!isOwn && decimalMarkOf(code) != mark);
    });
}

Error misfitOfWords(const Amount &amount, const Currencies &currencies)
{
    const bool isMultiplied = currencies.isMultipliedCurrency(amount.before)
                              || currencies.isMultipliedCurrency(amount.after)
                              || (currencies.isMultiplier(amount.after) && currencies.find(amount.before));
    if (!isMultiplied)
        return {};
    return {Tr::tr("it counts thousands or millions; \"exec\" can multiply it out")};
}

Error misfitOfMarks(const Amount &amount)
{
    static const QRegularExpression otherLocale(QStringLiteral(R"(\A\d+(?:[.,' ]\d{2,3})*[.,]\d+\z)"));
    if (!otherLocale.match(amount.digits).hasMatch())
        return {};
    return {Tr::tr("if these are the marks of another locale, name that in \"locale\"")};
}

} // namespace

Result<Number> readAmount(std::string_view text, const Locale &locale)
{
    if (auto number = std::ranges::all_of(text, isDigit) ? readNumber(text) : std::nullopt)
        return std::move(*number);
    auto amount = text.size() <= longest ? cut(plainForm(withPlainCents(text, locale))) : std::nullopt;
    if (!amount)
        return Error();
    // Shops point to their terms with a star.
    const bool hasStar = amount->after.endsWith(u'*');
    while (amount->after.endsWith(u'*') || amount->after.endsWith(u' '))
        amount->after.chop(1);
    // In "-,99 €" the dash stands for no whole euros, and English has no such form.
    const bool hasDashForWhole = locale.language != "en" && amount->before.endsWith(u'-') && amount->digits.size() == 3
                                 && !amount->digits.front().isDigit();
    takeSigns(*amount);
    takeInnerWord(*amount, locale);
    if (!takeCurrencies(*amount, locale))
        return misfitOfWords(*amount, locale.currencies());
    if ((hasStar || hasDashForWhole) && !amount->isPrice)
        return Error();
    amount->isNegative = amount->isNegative && !hasDashForWhole;
    // Swedish shops write "24:90 kr".
    if (amount->isPrice && amount->digits.indexOf(u':') == amount->digits.size() - 3)
        amount->digits.replace(u':', locale.decimalMark);
    if (amount->isInBrackets && !amount->isPrice)
        return Error{
            Tr::tr("brackets make only an amount of money negative; a \"regexp\" can say what they mean here")};

    const qsizetype point = decimalMarkIn(*amount, locale);
    const bool hasDecimals = point >= 0;
    const auto whole = ungrouped(amount->digits.left(point), locale, hasDecimals || amount->isPrice || amount->isWhole);
    if (!whole || (hasDecimals && amount->isWhole))
        return misfitOfMarks(*amount);
    const QString sign = amount->isNegative || amount->isInBrackets ? QStringLiteral("-") : QString();
    const QString fraction = hasDecimals ? u'.' + amount->digits.sliced(point + 1) : QString();
    auto number = readNumber((sign + *whole + fraction + amount->exponent).toStdString());
    if (!number)
        return misfitOfMarks(*amount);
    if (isAgainstUsage(*amount, locale, hasDecimals))
        return Error{
            Tr::tr("its mark may be a decimal one or one of thousands; if the page's \"locale\" does not settle "
                   "that, \"regexp\" and \"replace\" can write the number plainly")};
    return std::move(*number);
}

} // namespace sowl
