#include "crawler/value/DatePieces.h"

#include "crawler/value/PlainForm.h"

#include <cassert>

namespace sowl {
namespace {

bool isWrittenWithoutSpaces(QChar c)
{
    static constexpr std::array scripts{QChar::Script_Han,    QChar::Script_Hiragana, QChar::Script_Katakana,
                                        QChar::Script_Hangul, QChar::Script_Thai,     QChar::Script_Lao,
                                        QChar::Script_Khmer,  QChar::Script_Myanmar,  QChar::Script_Tibetan};
    return std::ranges::find(scripts, c.script()) != scripts.end();
}

/// Letters beyond the first plane come as two halves.
bool isLetter(QChar c)
{
    return c.isLetter() || c.isSurrogate();
}

qsizetype endOfPiece(QStringView text, qsizetype begin)
{
    const QChar first = text[begin];
    const auto continues = [&](QChar c) {
        if (first.isDigit())
            return c.isDigit();
        if (!isLetter(first))
            return false;
        return c.isMark() || (isLetter(c) && !isWrittenWithoutSpaces(first) && !isWrittenWithoutSpaces(c));
    };
    return std::find_if_not(text.begin() + begin + 1, text.end(), continues) - text.begin();
}

} // namespace

DatePieces::DatePieces(QStringView text)
{
    m_pieces.reserve(16);
    for (qsizetype at = 0; at < text.size();) {
        const qsizetype end = endOfPiece(text, at);
        const QStringView written = text.sliced(at, end - at);
        const bool isJoined = at > 0 && text[at - 1] != u' ';
        if (isLetter(text[at])) {
            const bool isCapitals = std::ranges::all_of(written, [](QChar c) { return c >= u'A' && c <= u'Z'; });
            m_pieces.push_back({DatePiece::Kind::Word, looseForm(written), isJoined, isCapitals});
        } else if (text[at] != u' ') {
            const auto kind = text[at].isDigit() ? DatePiece::Kind::Number : DatePiece::Kind::Mark;
            m_pieces.push_back({kind, written.toString(), isJoined});
        }
        at = end;
    }
}

const DatePiece &DatePieces::operator[](size_t at) const
{
    static const DatePiece end;
    return at < m_pieces.size() ? m_pieces[at] : end;
}

DatePieces DatePieces::without(size_t begin, size_t end) const
{
    assert(begin <= end && end <= size());
    DatePieces rest = *this;
    rest.m_pieces.erase(rest.m_pieces.begin() + ptrdiff_t(begin), rest.m_pieces.begin() + ptrdiff_t(end));
    return rest;
}

QString keyOfPiece(const DatePiece &piece)
{
    if (piece.isMark())
        return {};
    // The space keeps "tháng 1 2" from being "tháng 12".
    return piece.isNumber() ? QString::number(piece.text.toInt()) + u' ' : piece.text;
}

QString keyOfPhrase(const QString &name)
{
    const DatePieces pieces(plainForm(name));
    QString key;
    for (size_t at = 0; at < pieces.size(); ++at)
        key += keyOfPiece(pieces[at]);
    return key;
}

} // namespace sowl
