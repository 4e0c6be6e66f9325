#pragma once

#include "ontology/Result.h"

#include <QStringDecoder>

#include <bit>
#include <string_view>

namespace sowl {

/// Reads the character at `at` of valid UTF-8, and moves past it.
inline char32_t nextCodePoint(std::string_view text, size_t &at)
{
    const auto lead = static_cast<unsigned char>(text[at++]);
    const int length = std::countl_one(lead);
    char32_t c = lead & (0x7FU >> length);
    for (int i = 1; i < length && at < text.size(); ++i)
        c = c << 6 | (static_cast<unsigned char>(text[at++]) & 0x3FU);
    return c;
}

inline std::string utf8Of(char32_t c)
{
    const int followers = c < 0x80 ? 0 : (c < 0x800 ? 1 : (c < 0x10000 ? 2 : 3));
    std::string text(1, char(followers == 0 ? c : (0xFF80U >> followers & 0xFF) | c >> 6 * followers));
    for (int shift = 6 * followers - 6; shift >= 0; shift -= 6)
        text += char(0x80 | (c >> shift & 0x3F));
    return text;
}

/// As UTF-8, or in the encoding that a byte-order mark names. For telling what a document is from its start.
inline QString decodeLeniently(QByteArrayView bytes)
{
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8))(bytes);
}

/// The text of a file in UTF-8, or in the encoding that its byte-order mark names. Unless it is wanted `verbatim`, any
/// line end becomes `\n`, and a NUL is taken for a sign of another encoding.
inline Result<std::string> decodeTextFile(const QByteArray &bytes, bool verbatim = false)
{
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (!verbatim)
        text.replace(QLatin1String("\r\n"), QLatin1String("\n")).replace(u'\r', u'\n');
    if (decoder.hasError() || (!verbatim && text.contains(QChar(0)))) {
        const qsizetype place = text.indexOf(decoder.hasError() ? QChar(QChar::ReplacementCharacter) : QChar(0));
        return Error{Tr::tr("the file is not UTF-8 text; save it as UTF-8"), int(text.left(place).count(u'\n')) + 1};
    }
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("the file is empty")};
    return text.toStdString();
}

} // namespace sowl
