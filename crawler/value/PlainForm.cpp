#include "crawler/value/PlainForm.h"

#include "crawler/base/Accents.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

namespace sowl {
namespace {

char32_t plainCharacter(char32_t c)
{
    if (QChar::isDigit(c))
        return U'0' + char32_t(QChar::digitValue(c));
    if (c >= U'！' && c <= U'～')
        return c - U'！' + U'!';
    switch (c) {
    case U'−':
    case U'–':
    case U'—':
    case U'‐':
    case U'‑': return U'-';
    case U'’':
    case U'ʼ': return U'\'';
    case U'،':
    case U'、': return U',';
    case U'￥': return U'¥';
    case U'￦': return U'₩';
    default: return c;
    }
}

/// Letters that no decomposition turns into the one that people type for them.
QChar usualLetter(QChar c)
{
    switch (c.unicode()) {
    case u'ı': return u'i';
    case u'ł': return u'l';
    case u'đ': return u'd';
    case u'ø': return u'o';
    case u'ي': return u'ی';
    case u'ك': return u'ک';
    default: return c;
    }
}

/// In the other scripts, a mark is a vowel that cannot be left out.
bool hasOptionalMarks(QChar::Script script)
{
    return script == QChar::Script_Latin || script == QChar::Script_Greek || script == QChar::Script_Cyrillic
           || script == QChar::Script_Arabic || script == QChar::Script_Hebrew;
}

} // namespace

QString plainForm(std::string_view text)
{
    return std::ranges::all_of(text, isAscii) ? toQt(text).simplified() : plainForm(toQt(text));
}

QString plainForm(QString text)
{
    QList<uint> characters = text.toUcs4();
    characters.removeIf([](uint c) { return QChar::category(c) == QChar::Other_Format; });
    text.resize(0);
    for (const uint c : std::as_const(characters))
        text += QStringView(QChar::fromUcs4(plainCharacter(c)));
    return std::move(text).simplified().normalized(QString::NormalizationForm_C);
}

QString looseForm(QStringView word)
{
    const QString decomposed = word.toString().normalized(QString::NormalizationForm_D).toCaseFolded();
    QString loose = withoutAccents(decomposed, hasOptionalMarks);
    std::ranges::transform(loose, loose.begin(), usualLetter);
    return loose;
}

} // namespace sowl
