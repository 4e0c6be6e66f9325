#pragma once

#include "crawler/lookup/Tables.h"

#include <memory>

namespace sowl {

/// One of a scenario's `lookups`. Threads share it.
class LookUp
{
public:
    /// What is known of a text without asking a service: nothing, its one value, or the values of a tie. A lone empty
    /// one is the decision that it has none.
    std::vector<std::string_view> find(std::string_view text) const
    {
        std::vector<std::string_view> found =
            decisions ? decisions->entries.find(text) : std::vector<std::string_view>();
        return found.empty() && table ? table->entries.find(text) : found;
    }
    bool asksService() const { return !service.empty(); }
    /// False if its files could not be read, or were not.
    bool isUsable() const { return table || asksService(); }

    std::string name;
    bool givesIris = false;
    QString file;
    std::shared_ptr<const LookUpTable> table; ///< Null for a service.
    std::string service;
    std::string type;
    QString decisionsFile;
    std::shared_ptr<const LookUpTable> decisions; ///< As they were when the scenario was compiled. May be null.
};

} // namespace sowl
