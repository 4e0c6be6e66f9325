#include "crawler/run/Yields.h"

#include "crawler/base/Reason.h"
#include "crawler/plan/Variables.h"

#include <cmath>

namespace sowl {
namespace {

/// Fewer missing matches than this are chance.
constexpr double leastLoss = 3;

double numberOf(const Json &object, std::string_view key)
{
    const Json &value = member(object, key);
    return value.is_number() ? value.get<double>() : 0;
}

bool fellSharply(double expected, double found, bool alwaysMatched)
{
    return found < expected / 2 && (expected - found >= leastLoss || (alwaysMatched && found == 0));
}

Problem warningOf(const Json &step)
{
    const Json &earlier = member(step, "earlier");
    const auto count = [](const Json &of, std::string_view key) { return QString::number(qint64(numberOf(of, key))); };
    return {Problem::Severity::Warning,
            Tr::tr("%1: this step finds far less than in the last run (matches: %2, before: %3; tries: %4, before: "
                   "%5); has the site changed?")
                .arg(toQt(textOf(step, "description")), count(step, "matches"), count(earlier, "matches"),
                     count(step, "runs"), count(earlier, "runs")),
            textOf(step, "step"),
            {},
            std::string(reason::yield)};
}

/// Whether a loss is more than a site's own changes would give. `share` is that of the tries that matched, or at least
/// 1 for a step that finds rows.
bool isBeyondChance(double expected, double found, double share)
{
    const double deviation = std::sqrt(share > 1 ? expected : expected * (1 - share));
    return (share >= 1 && found == 0) || expected - found >= (share > 1 ? 2 : 3) * deviation;
}

/// Whether a list has lost its pager but not its rows: its page is still full, and it has no total that agrees.
bool seemsCutShort(const Json &pager, const Json &steps)
{
    const Json *rows = nullptr;
    for (const Json &step : steps) {
        const Path path = textOf(step, "step");
        if (isWithin(path, textOf(pager, "step") + "/total") && numberOf(step, "matches") > 0)
            return false;
        if (!rows && isWithin(path, textOf(pager, "step") + "/steps") && numberOf(member(step, "earlier"), "most") > 1)
            rows = &step;
    }
    if (!rows)
        return true;
    const Json &earlier = member(*rows, "earlier");
    return numberOf(*rows, "most") == numberOf(earlier, "most")
           && numberOf(earlier, "matches") - numberOf(*rows, "matches") >= leastLoss;
}

bool isMostlyDrifted(const Json &step)
{
    return 2 * numberOf(step, "drifted") > numberOf(step, "pages");
}

} // namespace

Json listYields(const Plan &plan, const std::vector<RunYield> &yields, const Json &earlier,
                const std::set<size_t> &shortTemplates)
{
    // A step is known by its template and description, since an edit above it changes its path.
    std::multimap<std::pair<std::string, std::string>, const Json *> known;
    for (const Json &step : earlier)
        known.emplace(std::pair(textOf(step, "template"), textOf(step, "description")), &step);
    Json steps = Json::array();
    for (size_t id = 0; id < yields.size(); ++id) {
        const Plan::Facts &facts = plan.facts[id];
        if (!facts.searches)
            continue;
        size_t owner = 0;
        while (owner < plan.templates.size() && !isWithin(facts.path, childPath("/templates", owner)))
            ++owner;
        const std::pair name(owner < plan.templates.size() ? plan.templates[owner].name : std::string(),
                             masked(facts.description, plan.secrets).toStdString());
        Json &step = steps.emplace_back(Json{{"step", facts.path},
                                             {"template", name.first},
                                             {"description", name.second},
                                             {"runs", yields[id].sum.runs},
                                             {"matches", yields[id].sum.matches},
                                             {"pages", yields[id].pages},
                                             {"most", yields[id].most},
                                             {"drifted", yields[id].sum.drifts}});
        if (facts.leadsToNextPage)
            step["pager"] = true;
        if (shortTemplates.contains(owner))
            step["lacksPages"] = true;
        const auto same = known.lower_bound(name);
        if (same == known.end() || same->first != name)
            continue;
        for (const char *key : {"runs", "matches", "pages", "most", "drifted"}) {
            if (same->second->contains(key))
                step["earlier"][key] = member(*same->second, key);
        }
        known.erase(same);
    }
    return steps;
}

Json measureOf(Json steps)
{
    for (Json &step : steps) {
        const Json earlier = member(step, "earlier");
        if (flagOf(step, "lacksPages") && numberOf(step, "runs") < numberOf(earlier, "runs"))
            step.update(earlier);
    }
    return steps;
}

YieldChanges compareYields(const Json &steps)
{
    // A step that finds less makes those under it run less often. Its matches per run single it out.
    YieldChanges changes;
    Problems byTotal;
    size_t vanishedFields = 0;
    for (const Json &step : steps) {
        const Json &earlier = member(step, "earlier");
        const double runsBefore = numberOf(earlier, "runs");
        if (runsBefore == 0)
            continue;
        if (earlier.contains("drifted") && isMostlyDrifted(step) && !isMostlyDrifted(earlier))
            changes.causes.insert(Verdict::Cause::Fingerprints);
        const double before = numberOf(earlier, "matches");
        const double found = numberOf(step, "matches");
        const double share = before / runsBefore;
        const double expected = share * numberOf(step, "runs");
        const bool isPager = flagOf(step, "pager");
        if (fellSharply(expected, found, share >= 1) && (!isPager || seemsCutShort(step, steps))) {
            changes.warnings.push_back(warningOf(step));
            // A few records may all lose one optional field, but hardly two.
            const bool mayBeChance = share == 1 && expected <= leastLoss && !isPager && ++vanishedFields == 1;
            if (isBeyondChance(expected, found, share) && (found < before || share == 1) && !mayBeChance)
                changes.causes.insert(Verdict::Cause::Yield);
        }
        if (!flagOf(step, "lacksPages") && !isPager && fellSharply(before, found, false)) {
            byTotal.push_back(warningOf(step));
            if (before - found >= (share < 1 ? 3 : 2) * std::sqrt(before))
                changes.causes.insert(Verdict::Cause::Yield);
        }
    }
    if (changes.warnings.empty() && !byTotal.empty())
        changes.warnings = {byTotal.front()};
    return changes;
}

} // namespace sowl
