#pragma once

#include "crawler/plan/Plan.h"

namespace sowl {

/// Calls `visit` with each of `steps`, and with all below them.
void forEachStep(const Steps &steps, const auto &visit)
{
    for (const Step &step : steps) {
        visit(step);
        if (const auto *condition = std::get_if<Condition>(&step.action))
            forEachStep(condition->otherwise, visit);
        forEachStep(step.steps, visit);
    }
}

} // namespace sowl
