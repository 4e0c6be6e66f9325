#include "crawler/value/Cents.h"

#include "crawler/value/Currencies.h"
#include "crawler/value/Locale.h"
#include "crawler/value/PlainForm.h"
#include "crawler/value/RaisedDigits.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// The bytes on either side in which a price's digits and currency are looked for.
constexpr size_t reach = 60;

} // namespace

bool areCents(std::string_view text, size_t at, const Locale &locale)
{
    static const QRegularExpression start(
        QStringLiteral(R"(([\p{L}\p{M}\p{Sc}]*)\.? ?-?\d+(?:[.,' ]\d{3})*([.,]?) ?\z)"));
    static const QRegularExpression end(
        QStringLiteral(R"(\A(?:\d\d|[⁰¹²³⁴-⁹]{2})(?![.,]?[\d⁰¹²³⁴-⁹]) ?([\p{L}\p{M}\p{Sc}]*))"));
    const size_t from = at - std::min(at, reach);
    const QString head = plainForm(text.substr(from, at - from));
    const QRegularExpressionMatch before = start.match(head);
    const QRegularExpressionMatch after = end.match(plainForm(text.substr(at, reach)));
    const bool hasDecimals = before.capturedStart() > 0 && head[before.capturedStart() - 1].isDigit();
    const bool followsComma = before.capturedStart() > 1 && head[before.capturedStart() - 1] == u','
                              && head[before.capturedStart() - 2].isDigit();
    if (!before.hasMatch() || !after.hasMatch() || hasDecimals || followsComma)
        return false;
    const auto isCurrency = [&](const QString &word) { return !word.isEmpty() && locale.currencies().find(word); };
    return before.captured(2) == locale.decimalMark || isCurrency(before.captured(1)) || isCurrency(after.captured(1));
}

std::string withPlainCents(std::string_view text, const Locale &locale)
{
    if (std::ranges::all_of(text, isAscii))
        return std::string(text);
    std::string plain;
    for (size_t at = 0; at < text.size();) {
        const RaisedDigits raised = raisedDigitsAt(text, at);
        if (raised.digits.size() != 2 || !areCents(text, at, locale)) {
            const size_t size = std::max<size_t>(raised.size, 1);
            plain += text.substr(at, size);
            at += size;
            continue;
        }
        while (!plain.empty() && (isSpace(plain.back()) || plain.back() == '.' || plain.back() == ','))
            plain.pop_back();
        plain += QString(locale.decimalMark).toStdString() + raised.digits;
        at += raised.size;
    }
    return plain;
}

} // namespace sowl
