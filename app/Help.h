#pragma once

#include "app/Commands.h"

namespace sowl {

QString helpOf(const ConsoleCommand &command);
/// What may stand for the last of `words`, which follow the program's name. With nothing, the shell offers files.
QStringList completionsOf(const QStringList &words);

} // namespace sowl
