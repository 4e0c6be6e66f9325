#pragma once

#include "ontology/Result.h"

namespace sowl {

/// How far a state's present or last run has come. Times are in seconds since 1970.
struct StateStatus
{
    struct Worker
    {
        QString name; ///< Its machine and process.
        bool leads = false;
        bool isPresent = false;
        int64_t made = 0;
        int64_t leased = 0;
    };

    /// Of a run that workers can join.
    struct Queue
    {
        QString scenario;
        int64_t started = 0;
        int64_t lastHeard = 0;
        int64_t waiting = 0; ///< With those that are leased.
        int64_t made = 0;
        int64_t triples = 0; ///< With repeats.
        int64_t failed = 0;  ///< Visits that had an error.
        std::vector<Worker> workers;
    };

    int64_t run = 0;
    bool isRunning = false;
    bool isUnfinished = false;
    int64_t storedPages = 0;
    int64_t pagesOfRun = 0;
    std::optional<Queue> queue;
};

/// It changes nothing, and does not get in the way of a run.
Result<StateStatus> statusOf(const QString &place);
Result<StateStatus> statusOfFolder(const QString &folder);
Result<StateStatus> statusOfDatabase(const QString &address);

} // namespace sowl
