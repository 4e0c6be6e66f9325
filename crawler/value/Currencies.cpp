#include "crawler/value/Currencies.h"

#include "crawler/base/Icu.h"
#include "crawler/value/Locale.h"
#include "crawler/value/PlainForm.h"
#include "ontology/Handle.h"

#include <QRegularExpression>

#include <unicode/numberformatter.h>
#include <unicode/ucurr.h>

namespace sowl {
namespace {

constexpr qsizetype shortestPrefix = 3;

/// What shops write at home, and ICU does not list.
QStringList shopSpellingsOf(const QString &code)
{
    static const QHash<QString, QStringList> spellings{{"AED", {"Dh", "Dhs"}}, {"BYN", {"р"}},
                                                       {"CHF", {"Fr", "SFr"}}, {"CNY", {"元", "RMB"}},
                                                       {"EGP", {"LE"}},        {"HKD", {"元"}},
                                                       {"ILS", {"שח", "NIS"}}, {"INR", {"Rs", "रु"}},
                                                       {"IRR", {"تومان"}},     {"KZT", {"тг"}},
                                                       {"MAD", {"Dh", "Dhs"}}, {"RUB", {"р"}},
                                                       {"SAR", {"SR"}},        {"TWD", {"元", "NT", "NTD"}},
                                                       {"VND", {"đ"}},         {"EUR", {"e"}},
                                                       {"KES", {"Kshs"}},      {"NGN", {"N"}},
                                                       {"PHP", {"P"}},         {"RSD", {"din"}}};
    return spellings.value(code);
}

QString keyOf(const QString &text)
{
    return looseForm(text).removeIf([](QChar c) { return c.isSpace() || c.isPunct(); });
}

const UChar *icuCode(const QString &code)
{
    return reinterpret_cast<const UChar *>(code.utf16());
}

QString nameOf(const QString &code, const char *locale, UCurrNameStyle style)
{
    int32_t length = 0;
    UErrorCode status = U_ZERO_ERROR;
    const UChar *name = ucurr_getName(icuCode(code), locale, style, nullptr, &length, &status);
    return plainForm(fromIcu(icu::UnicodeString(name, length)));
}

QString currencyOf(const std::string &region)
{
    std::array<UChar, 4> code{};
    UErrorCode status = U_ZERO_ERROR;
    const int32_t length = ucurr_forLocale(("und_" + region).c_str(), code.data(), code.size(), &status);
    return fromIcu(icu::UnicodeString(code.data(), length));
}

QSet<QString> multipliersOf(const Locale &locale)
{
    QSet<QString> words{"k",   "m",   "b",   "t",   "g",        "mm",      "mn",      "md",       "bn",   "tn",   "mil",
                        "mio", "mln", "mld", "mrd", "thousand", "million", "billion", "trillion", "lakh", "crore"};
    for (const auto notation : {icu::number::Notation::compactShort(), icu::number::Notation::compactLong()}) {
        const auto formatter = icu::number::NumberFormatter::withLocale(locale.forIcu()).notation(notation);
        // The first digit changes the word's ending.
        for (const double number : {1e3, 2e3, 5e3, 2e4, 2e5, 1e6, 2e6, 5e6, 2e7, 2e8, 1e9, 2e9, 5e9, 2e12}) {
            UErrorCode status = U_ZERO_ERROR;
            const QString written = fromIcu(formatter.formatDouble(number, status).toString(status));
            words.insert(keyOf(written).removeIf([](QChar c) { return c.isDigit(); }));
        }
    }
    words.remove(QString());
    return words;
}

void add(QHash<QString, QStringList> &table, const QString &key, const QString &code)
{
    if (!key.isEmpty() && !table[key].contains(code))
        table[key] += code;
}

} // namespace

Currencies::Currencies(const Locale &locale) : m_own(currencyOf(locale.region)), m_multipliers(multipliersOf(locale))
{
    UErrorCode status = U_ZERO_ERROR;
    const Handle<UEnumeration, uenum_close> codes(ucurr_openISOCurrencies(UCURR_COMMON, &status));
    while (const char *letters = uenum_next(codes.get(), nullptr, &status)) {
        const QString code = QString::fromLatin1(letters);
        // Other codes and names are also words, as in "3 cup" and "2 won".
        const bool isFamiliar = code == m_own || nameOf(code, "en", UCURR_SYMBOL_NAME) != code;
        addSigns(code, locale);
        addNames(code, locale, isFamiliar);
    }
}

void Currencies::addSigns(const QString &code, const Locale &locale)
{
    const icu::Locale language = locale.forIcu();
    const QString sign = nameOf(code, language.getName(), UCURR_SYMBOL_NAME);
    const QString narrow = nameOf(code, language.getName(), UCURR_NARROW_SYMBOL_NAME);
    add(m_exact, code, code);
    add(m_exact, sign, code);
    // "5 K" or "2 L" is no price.
    if (narrow.size() > 1 || !narrow.front().isLetter())
        add(m_narrow, narrow, code);
    if (code != m_own)
        return;
    const QStringList others{sign, narrow, nameOf(code, language.getName(), UCURR_VARIANT_SYMBOL_NAME),
                             nameOf(code, language.getName(), UCURR_FORMAL_SYMBOL_NAME)};
    for (const QString &spelling : others + shopSpellingsOf(code)) {
        if (!m_multipliers.contains(keyOf(spelling)))
            add(m_loose, keyOf(spelling), code);
    }
}

void Currencies::addNames(const QString &code, const Locale &locale, bool isFamiliar)
{
    static const QRegularExpression separator(QStringLiteral("[- ]"));
    const icu::Locale language = locale.forIcu();
    QSet<QString> names{nameOf(code, language.getName(), UCURR_LONG_NAME)};
    for (const char *count : {"zero", "one", "two", "few", "many", "other"}) {
        int32_t length = 0;
        UErrorCode status = U_ZERO_ERROR;
        const UChar *name = ucurr_getPluralName(icuCode(code), language.getName(), nullptr, count, &length, &status);
        names.insert(plainForm(fromIcu(icu::UnicodeString(name, length))));
    }
    // ICU gives the code where it has no name.
    if (isFamiliar)
        names.insert(code);
    else
        names.remove(code);
    for (const QString &name : std::as_const(names)) {
        add(m_loose, keyOf(name), code);
        for (const QString &word : isFamiliar ? name.split(separator) : QStringList()) {
            const QString key = keyOf(word);
            // People shorten the name of their own money, as in "руб.".
            const qsizetype shortest = code == m_own ? shortestPrefix : std::max(key.size(), shortestPrefix);
            for (qsizetype size = shortest; size <= key.size(); ++size) {
                if (!m_multipliers.contains(key.left(size)))
                    add(m_loose, key.left(size), code);
            }
        }
    }
}

std::optional<QStringList> Currencies::findSignWithLetters(const QString &text) const
{
    // Cents are not the unit that the amounts around them have.
    static const QRegularExpression pattern(QStringLiteral(R"(\A([A-Za-z]{0,3}) ?(?!¢)(\p{Sc}) ?([A-Za-z]{0,3})\z)"));
    const QRegularExpressionMatch match = pattern.match(text);
    const QString letters = match.captured(1) + match.captured(3);
    const bool isOnBothSides = match.capturedLength(1) > 0 && match.capturedLength(3) > 0;
    if (!match.hasMatch() || isOnBothSides || m_multipliers.contains(letters.toLower()))
        return {};
    if (letters.size() == 3)
        return m_exact.contains(letters) ? std::optional(QStringList(letters)) : std::nullopt;
    // A country's letters tell dollars, pounds or yen apart. Beside other signs they multiply.
    if (!letters.isEmpty() && (!letters.isUpper() || !QStringLiteral("$£¥").contains(match.captured(2))))
        return {};
    const QString code = letters.size() == 2 ? currencyOf(letters.toStdString()) : QString();
    if (!code.isEmpty() && nameOf(code, "en", UCURR_NARROW_SYMBOL_NAME) == match.captured(2))
        return QStringList(code);
    // "MR$" is millions of reais.
    return m_multipliers.contains(letters.left(1).toLower()) ? std::nullopt : std::optional(QStringList());
}

std::optional<QStringList> Currencies::find(const QString &text) const
{
    const QString bare = text.endsWith(u'.') ? text.chopped(1) : text;
    for (const auto &[table, key] : {std::pair(&m_exact, text), {&m_exact, bare}}) {
        if (const auto found = table->find(key); found != table->end())
            return *found;
    }
    // A key has no punctuation, and "€ -" or "%" must not pass for that.
    static const QRegularExpression wordLike(QStringLiteral(R"(\A[\p{L}\p{Sc}](?:[^%]*[\p{L}\p{M}\p{Sc}).])?\z)"));
    if (const auto found = m_loose.find(keyOf(text)); found != m_loose.end() && wordLike.match(text).hasMatch())
        return *found;
    if (const auto found = m_narrow.find(bare); found != m_narrow.end())
        return *found;
    return findSignWithLetters(bare);
}

bool Currencies::isMultiplier(const QString &word) const
{
    return m_multipliers.contains(keyOf(word));
}

bool Currencies::isMultipliedCurrency(const QString &text) const
{
    constexpr qsizetype longestMultiplier = 12;
    for (qsizetype size = 1; size < std::min(text.size(), longestMultiplier + 1); ++size) {
        if (isMultiplier(text.first(size)) && find(text.sliced(size).trimmed()))
            return true;
    }
    return false;
}

int decimalsOf(const QString &code)
{
    UErrorCode status = U_ZERO_ERROR;
    return ucurr_getDefaultFractionDigitsForUsage(icuCode(code), UCURR_USAGE_CASH, &status);
}

QChar decimalMarkOf(const QString &code)
{
    // Most of the euro's countries write a comma. Any other code begins with its country's, or with X.
    if (code == u"EUR")
        return u',';
    if (code.startsWith(u'X'))
        return {};
    icu::Locale home("und", code.left(2).toLatin1().constData());
    UErrorCode status = U_ZERO_ERROR;
    home.addLikelySubtags(status);
    return Locale::named(home.getName())->priceDecimalMark;
}

} // namespace sowl
