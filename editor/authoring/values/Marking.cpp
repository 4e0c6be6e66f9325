#include "editor/authoring/values/Marking.h"

#include <QRegularExpression>

namespace sowl {

QStringList tokensOf(const QString &text)
{
    static const QRegularExpression token(R"([\p{L}\p{M}]+|\d+|\s+|.)", QRegularExpression::UseUnicodePropertiesOption);
    QStringList tokens;
    for (const QRegularExpressionMatch &match : token.globalMatch(text))
        tokens.append(match.captured());
    return tokens;
}

QString literalPattern(const QString &text)
{
    QString pattern;
    for (const QChar character : text) {
        if (QStringView(u"\\^$.|?*+()[]{}").contains(character))
            pattern += u'\\';
        pattern += character;
    }
    return pattern;
}

bool isWordCharacter(QChar character)
{
    return character.isLetterOrNumber() || character.isMark() || character == u'_';
}

bool isLinkLike(const QString &text)
{
    static const QRegularExpression link(R"(^(?=\S*\p{L})\S*(?:/|\?\w+=)\S*$)");
    return link.match(text).hasMatch();
}

} // namespace sowl
