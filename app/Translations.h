#pragma once

#include <QString>

namespace sowl {

/// `language` is a code such as `cs`; without one, the system's languages choose.
void installTranslations(const QString &language = {});

} // namespace sowl
