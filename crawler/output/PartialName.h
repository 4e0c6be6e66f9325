#pragma once

#include <QFileInfo>

namespace sowl {

/// Where a partial run leaves what it found: `out.partial.nt` for `out.nt`.
inline QString partialFileName(const QString &name)
{
    const QString suffix = QFileInfo(name).suffix();
    return name.chopped(suffix.size()) + (suffix.isEmpty() ? QStringLiteral(".partial") : "partial." + suffix);
}

} // namespace sowl
