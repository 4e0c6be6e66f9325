#pragma once

#include "app/FlagValues.h"

namespace sowl {

/// The bits of `Flag::commands`. `crowler check` takes the flags of a run.
enum CommandBit {
    ForRun = 1,
    ForHarvest = 2,
    ForQuery = 4,
    ForWorker = 8,
    ForStatus = 16,
    ForPingServer = 32,
    ForDraft = 64,
    ForRepair = 128,
    ForValidate = 256
};

struct Flag
{
    QString name;
    int commands = 0;
    FlagValue value;
    QString help;
    const char *needs = nullptr;  ///< Another flag.
    const char *letter = nullptr; ///< Its short form.
};

struct FlagGroup
{
    /// A run sends its workers the flags of such a group, except those that a worker takes for itself. They are
    /// stored in the database, so none may hold a secret.
    enum Reach { ThisProcess, AllWorkers };

    QString title;
    Reach reach;
    std::vector<Flag> flags;

    bool isSentToWorkers(const Flag &flag) const { return reach == AllWorkers && !(flag.commands & ForWorker); }
};

/// Every flag of `crowler`, bound to `settings`, whose present values are the defaults.
std::vector<FlagGroup> flagsOf(Settings &settings);
/// If only one of `--concurrency` and `--per-host` was given, keeps the other's default from holding it back.
void settleConcurrency(Settings &settings, CommandBit command);

} // namespace sowl
