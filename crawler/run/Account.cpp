#include "crawler/run/Account.h"

#include "crawler/run/Yields.h"

namespace sowl {
namespace {

constexpr int reportVersion = 1;
/// In the order of `Outcome`.
constexpr std::array outcomeNames{"complete", "incomplete", "failed", "stopped"};

Json jsonOf(const Account::Listing &listing)
{
    Json first = Json::array();
    for (const Problem &problem : listing.first) {
        Json &entry = first.emplace_back(Json{{"message", problem.message.toStdString()}});
        for (const auto &[key, text] :
             {std::pair("address", &problem.address), {"step", &problem.path}, {"reason", &problem.reason}}) {
            if (!text->empty())
                entry[key] = *text;
        }
    }
    return {{"count", listing.count}, {"first", std::move(first)}};
}

Json jsonOf(const Account::KeptPages &pages)
{
    Json first = Json::array();
    for (const auto &[address, since] : pages.first) {
        Json &entry = first.emplace_back(Json{{"address", address}});
        if (since.isValid())
            entry["since"] = since.toString(Qt::ISODate).toStdString();
    }
    return {{"count", pages.count}, {"first", std::move(first)}};
}

/// The most frequent first.
Json unlinkedOf(const Account &account, bool areTies)
{
    std::vector<Json> all;
    for (const auto &[key, entry] : account.unlinked) {
        if (entry.isTie == areTies)
            all.push_back(
                {{"value", key.second}, {"count", entry.count}, {"step", key.first}, {"address", entry.address}});
    }
    std::ranges::stable_sort(all, std::greater(), [](const Json &entry) { return entry["count"].get<size_t>(); });
    return all;
}

const char *verdictOf(const Account &account)
{
    if (account.outcome == Outcome::Stopped || account.outcome == Outcome::Failed)
        return outcomeNames.at(size_t(account.outcome));
    return account.verdict.isWhole() ? "whole" : "partial";
}

} // namespace

Json reportOf(const Account &account, const Plan &plan)
{
    const QDateTime finished = QDateTime::currentDateTimeUtc();
    Json report{{"report", reportVersion},
                {"scenario", plan.name},
                {"started", account.started.toString(Qt::ISODate).toStdString()},
                {"seconds", double(account.started.msecsTo(finished)) / 1000},
                {"outcome", outcomeNames.at(size_t(account.outcome))},
                {"verdict", verdictOf(account)},
                {"causes", Json::array()},
                {"resumed", account.isResumed},
                {"written", account.isCommitted},
                {"triples", account.progress.triples},
                {"pages",
                 {{"total", account.progress.pages},
                  {"unchanged", account.unchangedPages},
                  {"fromState", account.unaskedPages},
                  {"failed", account.failedPages},
                  {"disallowed", account.disallowedPages},
                  {"leftOut", account.progress.leftOut}}},
                {"failures", Json::object()}};
    for (const Verdict::Cause cause : account.verdict.causes)
        report["causes"].push_back(nameOf(cause));
    if (!account.partialFile.isEmpty())
        report["partialFile"] = account.partialFile.toStdString();
    report["kept"] = jsonOf(account.keptPages);
    for (const auto &[reason, listing] : account.failures)
        report["failures"][reason] = jsonOf(listing);
    if (account.added && account.removed)
        report["changes"] = {{"added", *account.added}, {"removed", *account.removed}};
    report["warnings"] = jsonOf(account.warnings);
    if (!plan.lookUps.empty())
        report["lookups"] = {{"misses", unlinkedOf(account, false)}, {"ties", unlinkedOf(account, true)}};
    report["steps"] = account.steps;
    // A run that was held back or cut short says little of how much the site has, so it hands on what it was compared
    // with.
    if (!account.isCommitted || account.progress.leftOut > 0)
        report["earlierSteps"] = account.earlierSteps;
    return report;
}

Json stepsToCompare(const Json &report)
{
    const Json &steps = member(report, report.contains("earlierSteps") ? "earlierSteps" : "steps");
    return steps.is_array() ? measureOf(steps) : Json::array();
}

} // namespace sowl
