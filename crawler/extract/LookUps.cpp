#include "crawler/extract/LookUps.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Spellings.h"
#include "crawler/extract/Misfits.h"
#include "crawler/lookup/Reconciler.h"
#include "crawler/plan/Variables.h"
#include "ontology/Iri.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

/// No name is longer, and a service may refuse the whole batch for it.
constexpr size_t longestQuestion = 1000;

void warnOfUnlinked(const Step &step, const QString &message, std::string_view why, const std::string &text,
                    PageRun &run)
{
    run.report(Problem::Severity::Warning, step, message, why);
    run.problems.back().value = masked(toQt(text), run.plan.secrets).toStdString();
}

/// A rehearsal finds the page's other values, so that they are asked for together.
void lookAhead(PageRun &run)
{
    if (std::exchange(run.tally.hasListedQuestions, true))
        return;
    std::map<const LookUp *, std::vector<std::string>> questions;
    extractAhead(run, {.questionsAhead = &questions});
    for (const auto &[lookUp, texts] : questions)
        run.hooks.reconciler->expect(*lookUp, texts);
}

/// Nothing if there is no answer.
std::optional<LinkCandidates> askService(const Step &step, const LookUp &lookUp, const std::string &text, PageRun &run)
{
    if (text.size() > longestQuestion || !findSpellings(text, run.plan.addressSecrets).empty())
        return LinkCandidates();
    if (run.hooks.questionsAhead)
        (*run.hooks.questionsAhead)[&lookUp].push_back(text);
    if (!run.hooks.reconciler) {
        if (run.trace)
            run.report(Problem::Severity::Note, step, Tr::tr("the service has not settled %1 yet").arg(quote(text)),
                       reason::miss);
        return {};
    }
    if (!run.hooks.reconciler->knows(lookUp, text))
        lookAhead(run);
    Result<LinkCandidates> candidates = run.hooks.reconciler->candidatesFor(lookUp, text);
    if (candidates)
        return std::move(*candidates);
    run.report(Problem::Severity::Error, step,
               Tr::tr("links are missing, since the service of the look-up %1 failed: %2")
                   .arg(quote(lookUp.name), candidates.error().message),
               reason::service);
    return {};
}

/// Empty if it has none.
std::string entryFor(const Step &step, const LookUp &lookUp, const std::string &text, PageRun &run)
{
    std::vector<std::string_view> found = lookUp.find(text);
    std::optional<LinkCandidates> candidates = LinkCandidates();
    if (found.empty() && lookUp.asksService()) {
        candidates = askService(step, lookUp, text, run);
        if (!candidates)
            return {};
        found = sureLinksOf(*candidates);
    }
    if (found.size() == 1)
        return std::string(found.front());
    const QString name = quote(lookUp.name);
    if (found.empty()) {
        warnOfUnlinked(step,
                       (candidates->empty() ? Tr::tr("the look-up %1 has no entry for %2")
                                            : Tr::tr("the look-up %1 has no sure match for %2"))
                           .arg(name, quote(text)),
                       reason::miss, text, run);
    } else {
        warnOfUnlinked(step,
                       Tr::tr("the look-up %1 has several entries for %2, such as %3 and %4")
                           .arg(name, quote(text), quote(found[0]), quote(found[1])),
                       reason::tie, text, run);
    }
    return {};
}

} // namespace

void lookUpAll(const Step &step, const LookUp &lookUp, Values &values, PageRun &run)
{
    for (Value &value : values) {
        if (holdsMisfit(run, value.text))
            continue;
        std::string entry = entryFor(step, lookUp, value.text, run);
        // It would be resolved against the page.
        if (step.typing.isIri && !entry.empty() && schemeOf(entry).empty()) {
            warnOfUnlinked(step,
                           Tr::tr("the look-up %1 has %2 for %3, which is no IRI")
                               .arg(quote(lookUp.name), quote(entry), quote(value.text)),
                           reason::miss, value.text, run);
            entry.clear();
        }
        value = asEntry(value, std::move(entry));
    }
    std::erase_if(values, [](const Value &value) { return value.text.empty(); });
}

} // namespace sowl
