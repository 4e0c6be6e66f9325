#pragma once

#include "app/Commands.h"

namespace sowl {

/// Reads the arguments by the tables of commands and flags, runs the command, and gives the exit status.
int runCommandLine(const QStringList &arguments, Console &console);

/// For the commands that take a state as `--state` or as their only other argument.
Failure readStateArgument(Settings &settings);

} // namespace sowl
