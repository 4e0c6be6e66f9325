#pragma once

#include <QString>

namespace sowl {

/// On one line, and cut to `length` characters.
inline QString shortened(const QString &text, qsizetype length)
{
    const QString line = text.simplified();
    return line.size() > length ? line.left(length - 1) + u'…' : line;
}

} // namespace sowl
