#pragma once

#include "crawler/render/ScriptOutcome.h"

#include <map>

namespace sowl {

struct PageRun;

/// Runs one page's scripts in the sandbox. A call to the browser costs far more than a script, so where there are many,
/// a rehearsal lists those that are to come, and they are made together.
class ScriptsAhead
{
public:
    ScriptOutcome run(const ScriptCall &call, PageRun &run);
    /// For the rehearsal. Null if the call is yet to be made.
    const ScriptOutcome *foresee(ScriptCall call);

private:
    /// Of equal calls, in their order. A script may count, or draw lots.
    struct Outcomes
    {
        std::vector<ScriptOutcome> all;
        size_t used = 0;
        size_t foreseen = 0;
    };

    void lookAhead(PageRun &run);

    std::map<ScriptCall, Outcomes> m_outcomes;
    std::vector<ScriptCall> m_coming;
    size_t m_singleCalls = 0;
};

} // namespace sowl
