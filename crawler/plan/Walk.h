#pragma once

#include "crawler/plan/Plan.h"

namespace sowl {

/// Calls `visit` with each of `steps`, and with all below them. If it gives false, those below that step are left out.
void forEachStep(const Steps &steps, const auto &visit)
{
    for (const Step &step : steps) {
        if constexpr (std::is_void_v<decltype(visit(step))>)
            visit(step);
        else if (!visit(step))
            continue;
        forEachStep(step.otherwise, visit);
        forEachStep(step.steps, visit);
    }
}

/// Null unless the step runs a template on its own element.
inline const Call *localCallOf(const Step &step)
{
    const auto *call = std::get_if<Call>(&step.action);
    return call && call->isLocal ? call : nullptr;
}

} // namespace sowl
