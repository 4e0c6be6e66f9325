#include "crawler/extract/ScriptsAhead.h"

#include "crawler/extract/PageRun.h"
#include "crawler/render/Browser.h"

namespace sowl {
namespace {

constexpr size_t callsBetweenLooks = 8;
/// A script that takes another's result is only seen in the next look.
constexpr size_t mostLooks = 4;

} // namespace

ScriptOutcome ScriptsAhead::run(const ScriptCall &call, PageRun &run)
{
    Outcomes &outcomes = m_outcomes[call];
    if (outcomes.used == outcomes.all.size() && ++m_singleCalls % callsBetweenLooks == 0
        && m_singleCalls <= mostLooks * callsBetweenLooks)
        lookAhead(run);
    if (outcomes.used == outcomes.all.size())
        outcomes.all.push_back(run.hooks.sandbox().run(std::string(call.body), call.value, {}));
    return outcomes.all[outcomes.used++];
}

const ScriptOutcome *ScriptsAhead::foresee(ScriptCall call)
{
    Outcomes &outcomes = m_outcomes[call];
    if (outcomes.foreseen < outcomes.all.size())
        return &outcomes.all[outcomes.foreseen++];
    m_coming.push_back(std::move(call));
    return nullptr;
}

void ScriptsAhead::lookAhead(PageRun &run)
{
    for (auto &[call, outcomes] : m_outcomes)
        outcomes.foreseen = 0;
    extractAhead(run, {.scriptsAhead = this});
    const std::vector<ScriptCall> calls = std::exchange(m_coming, {});
    for (std::span<const ScriptCall> rest = calls; !rest.empty();) {
        std::vector<ScriptOutcome> made = run.hooks.sandbox().runSome(rest);
        // Single calls will tell which script is at fault.
        if (made.empty()) {
            m_singleCalls = mostLooks * callsBetweenLooks;
            return;
        }
        for (size_t index = 0; index < made.size(); ++index)
            m_outcomes[rest[index]].all.push_back(std::move(made[index]));
        rest = rest.subspan(made.size());
    }
}

} // namespace sowl
