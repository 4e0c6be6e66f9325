#pragma once

#include <QColor>
#include <QIcon>

namespace sowl {

/// The Lucide icon of that name, such as `folder-open`, which must exist. It is sharp at any size. With no `colour` it
/// has that of the palette's text, also after the palette changes.
QIcon iconNamed(const char *name, const QColor &colour = {});

} // namespace sowl
