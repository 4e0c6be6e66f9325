#pragma once

#include "crawler/run/Job.h"

namespace sowl {

/// What the user last told Run about a scenario.
struct RunChoice
{
    bool isToStore = false;
    Store store; ///< Kept while a file is chosen, for the next time.
    bool ignoresRobots = false;
    bool allowsPartial = false;
    QString state; ///< A folder, which may be relative to the scenario's.
    std::string proxy;
    std::chrono::milliseconds delay = HttpOptions().delay;
    size_t perHost = politePerHost;
    bool addsFile = false; ///< To a store.
    QString site;          ///< A folder, like the state.

    /// For Preview too.
    HttpOptions httpOptions() const;

    /// A scenario that was never run takes only the store's server and the proxy from the last one that was.
    static RunChoice recall(const QString &scenarioFile);
    /// Saves all but the passwords, and an address that has a query, where a key may stand.
    void remember(const QString &scenarioFile) const;
};

} // namespace sowl
