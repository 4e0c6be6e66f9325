#include "crawler/base/Accents.h"

#include <QList>

#include <algorithm>

namespace sowl {

QString withoutAccents(const QString &decomposed, bool (*losesMarks)(QChar::Script))
{
    constexpr char16_t firstMark = 0x300;
    if (std::ranges::all_of(decomposed, [](QChar c) { return c.unicode() < firstMark; }))
        return decomposed;
    std::u32string kept;
    bool dropsMarks = !losesMarks;
    for (const char32_t c : decomposed.toUcs4()) {
        if (!QChar::isMark(c) && losesMarks)
            dropsMarks = losesMarks(QChar::script(c));
        if (!QChar::isMark(c) || !dropsMarks)
            kept += c;
    }
    return QString::fromStdU32String(kept);
}

} // namespace sowl
