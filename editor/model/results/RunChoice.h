#pragma once

#include "crawler/output/Store.h"

namespace sowl {

/// What the user last told Run about a scenario.
struct RunChoice
{
    bool isToStore = false;
    Store store; ///< Kept while a file is chosen, for the next time.
    bool ignoresRobots = false;
    bool allowsPartial = false;

    /// A scenario that was never run takes the server from the last one that was, but not its graph or its switches.
    static RunChoice recall(const QString &scenarioFile);
    /// Saves all but the password, and an address that has a query, where a key may stand.
    void remember(const QString &scenarioFile) const;
};

} // namespace sowl
