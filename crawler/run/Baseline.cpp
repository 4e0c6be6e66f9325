#include "crawler/run/Baseline.h"

#include "crawler/state/CrawlState.h"

namespace sowl {

Baseline Baseline::of(CrawlState &state)
{
    const Json json = Json::parse(state.fact("baseline"), nullptr, false);
    const auto numberIn = [](const Json &object, std::string_view key) {
        const Json &number = member(object, key);
        return number.is_number_integer() ? number.get<int64_t>() : 0;
    };
    Baseline baseline{numberIn(json, "time"), textOf(json, "scenario"), Builds::read(member(json, "builds"))};
    for (const Json &loss : member(json, "losses")) {
        if (loss.is_string())
            baseline.acceptedLosses.insert(loss.get<std::string>());
    }
    for (const Json &kept : member(json, "kept"))
        baseline.lastGood[numberIn(kept, "result")] = numberIn(kept, "time");
    if (Json steps = Json::parse(state.fact("steps"), nullptr, false); steps.is_array())
        baseline.steps = std::move(steps);
    return baseline;
}

std::map<std::string, std::string> Baseline::facts() const
{
    Json kept = Json::array();
    for (const auto &[result, since] : lastGood)
        kept.push_back({{"result", result}, {"time", since}});
    const Json json{{"time", time},
                    {"scenario", scenario},
                    {"builds", builds.toJson()},
                    {"losses", acceptedLosses},
                    {"kept", std::move(kept)}};
    return {{"baseline", json.dump()}, {"steps", steps.dump(-1, ' ', false, Json::error_handler_t::replace)}};
}

} // namespace sowl
