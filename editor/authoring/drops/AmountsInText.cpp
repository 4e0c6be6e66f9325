#include "editor/authoring/drops/AmountsInText.h"

#include "crawler/value/Cents.h"
#include "crawler/value/Currencies.h"
#include "crawler/value/Locale.h"
#include "ontology/Result.h"

#include <QRegularExpression>

namespace sowl {

std::optional<AmountInText> amountIn(const std::string &text, const Locale &locale)
{
    static const QRegularExpression number(QString::fromUtf8(numberPattern));
    static const QRegularExpression wordBefore(QStringLiteral(R"(([\p{L}\p{M}\p{Sc}]++)\.? ?\z)"));
    static const QRegularExpression wordsAfter(
        QStringLiteral(R"(\A( ?)([\p{L}\p{M}\p{Sc}]++)\.? ?([\p{L}\p{M}\p{Sc}]*))"));
    // The pattern would drop the point of ".5", and the brackets that accounts put around a loss.
    static const QRegularExpression cutShort(QStringLiteral(R"((?<![\d\p{L}])[.,]\d|\A\(.*\d[.,]\d\d\)\z)"));
    const QString plain = toQt(withPlainCents(text, locale));
    const QRegularExpressionMatch found = number.match(plain);
    if (!found.hasMatch())
        return {};
    const Currencies &currencies = locale.currencies();
    const auto isMoney = [&](const QString &word) {
        return !word.isEmpty() && (currencies.find(word) || currencies.isMultipliedCurrency(word));
    };
    const QString before = wordBefore.match(plain.first(found.capturedStart())).captured(1);
    const QRegularExpressionMatch after = wordsAfter.match(plain.sliced(found.capturedEnd()));
    const QString next = after.captured(2);
    const bool isPrice =
        isMoney(before) || isMoney(next) || (currencies.isMultiplier(next) && isMoney(after.captured(3)));
    // Apart from money, "12 m" and "500g" have a unit.
    const bool mayBeUnit = next.size() < 3 && next.isLower() && next < u"\u0080"
                           && (after.capturedLength(1) > 0 || next == u"g" || next == u"mm");
    QString amount = found.captured();
    if (isMoney(before))
        amount = before + u' ' + amount;
    if (isMoney(next) || (currencies.isMultiplier(next) && (isPrice || !mayBeUnit)))
        amount += u' ' + next;
    const bool isAlone = !number.match(plain, found.capturedEnd()).hasMatch() && !plain.contains(cutShort);
    return AmountInText{amount.toStdString(), isPrice, isAlone};
}

} // namespace sowl
