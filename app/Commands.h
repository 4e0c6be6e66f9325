#pragma once

#include "app/Console.h"

#include <atomic>

class QCommandLineParser;

namespace sowl {

enum ExitStatus { Complete, Incomplete, WrongInput, Failed, SignalBase = 128 };

/// From now on, a signal to end only sets the number that this gives.
const std::atomic<int> &catchSignals();
const std::atomic<bool> &hasCaughtSignal();

/// Ends the program if they ask for help. `command` is a word such as "query", or empty.
Failure parseArguments(QCommandLineParser &parser, const QStringList &arguments, const QString &command);
/// Says what is wrong with the arguments of `command`, as in "crowler query", and gives the exit status.
int refuseArguments(const Error &cause, const QString &command, Console &console);
/// The state that `--state` or the only other argument names.
Result<QString> stateArgument(const QCommandLineParser &parser);

// These get the command line without the command's own word, and give the exit status.
int runQuery(const QStringList &arguments, Console &console);
int runPingServer(const QStringList &arguments, Console &console);
int runWorker(const QStringList &arguments, Console &console);
int runStatus(const QStringList &arguments, Console &console);

} // namespace sowl
