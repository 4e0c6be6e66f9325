#pragma once

#include "app/Console.h"
#include "app/Flags.h"

namespace sowl {

enum ExitStatus { Complete, Incomplete, WrongInput, Failed, SignalBase = 128 };

/// A signal may also fail a run, as when it ends the sending to a store.
int exitStatusOf(Outcome outcome);

/// Gives the exit status, or what is wrong with the arguments.
using RunCommand = Result<int>(Settings settings, Console &console);

RunCommand runScenario, runCheck, runDraft, runRepair, runHarvest, runQuery, runValidate, runWorker, runStatus,
    runPingServer;

struct ConsoleCommand
{
    QString name; ///< Empty for the run of a scenario.
    CommandBit bit;
    RunCommand *run;
    const char *arguments;
    QString summary;
    QString details;
    std::optional<HttpOptions> usualAccess; ///< Where it is not that of a crawl.

    QString spelling() const { return ("crowler " + name).trimmed(); }
    Settings usualSettings() const;
};

const std::vector<ConsoleCommand> &consoleCommands();
/// The run of a scenario, if no other has this name.
const ConsoleCommand &consoleCommandNamed(const QString &name);

} // namespace sowl
