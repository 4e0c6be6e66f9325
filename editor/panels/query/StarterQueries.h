#pragma once

#include "crawler/base/Json.h"

namespace sowl {

struct StarterQuery
{
    QString title;
    QString text;
};

/// A table of each class that the scenario makes, and then some that suit any result.
std::vector<StarterQuery> starterQueriesOf(const Json &scenario);

} // namespace sowl
