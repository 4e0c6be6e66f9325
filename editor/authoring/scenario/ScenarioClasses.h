#pragma once

#include "crawler/base/Json.h"

#include <set>

namespace sowl {

/// Individuals of one kind, as a scenario's steps make them. Terms are full IRIs.
struct ScenarioClass
{
    struct Value
    {
        std::string property;
        std::string type; ///< As the step spells it, or `@` and a language.

        bool operator==(const Value &) const = default;
    };

    Path step;                        ///< The first that makes them.
    std::vector<std::string> classes; ///< Each step without one is a kind of its own.
    std::vector<Value> values;
    std::set<std::pair<std::string, size_t>> links; ///< A property, and the index of the kind that it leads to.
};

/// In the order in which a run meets them. A template counts for every individual that it is called for.
std::vector<ScenarioClass> classesOfScenario(const Json &scenario);

} // namespace sowl
