#include "crawler/base/FormulaGuard.h"

#include <QRegularExpression>

namespace sowl {

QString guardedAgainstFormulas(QString text, DecimalMark mark)
{
    static const QRegularExpression formula(R"(\A(?:[\t\r\n]|[\p{Z}\p{C}]*[-+=@\x{FF0D}\x{FF0B}\x{FF1D}\x{FF20}]))");
    static const QRegularExpression negativeWithPoint(R"(\A-(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?\z)");
    static const QRegularExpression negativeWithComma(R"(\A-(?:\d+,?\d*|,\d+)(?:[eE][-+]?\d+)?\z)");
    // A program that expects another separator misses the quotation marks, and begins cells inside this one.
    static const QRegularExpression inner(R"([,;\t\r\n]\K(?="*+(?:=|[-+@][^,;\t\r\n(|!]*+[(|!])))");
    if ((mark == DecimalMark::Point ? negativeWithPoint : negativeWithComma).match(text).hasMatch())
        return text;
    if (formula.match(text).hasMatch())
        text.prepend(u'\'');
    return text.replace(inner, QStringLiteral("'"));
}

QString csvCellOf(const QString &text, DecimalMark mark)
{
    static const QRegularExpression needsQuotes(R"([,;"\s])");
    QString cell = guardedAgainstFormulas(text, mark);
    return cell.contains(needsQuotes) ? u'"' + cell.replace(u'"', QLatin1String("\"\"")) + u'"' : cell;
}

} // namespace sowl
