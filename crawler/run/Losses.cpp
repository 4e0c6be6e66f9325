#include "crawler/run/Losses.h"

#include "crawler/base/DigestSet.h"
#include "crawler/base/Reason.h"
#include "crawler/base/TripleDigest.h"
#include "crawler/base/Url.h"
#include "crawler/plan/Variables.h"
#include "crawler/plan/Walk.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

using enum Verdict::Cause;

/// Fewer dead links than this are chance.
constexpr size_t leastDeadPages = 5;

bool hasAllOf(const std::vector<Triple> &triples, const std::vector<Triple> &wanted)
{
    DigestSet present;
    for (const Triple &triple : triples)
        present.insert(digestOfTriple(triple));
    return std::ranges::all_of(wanted, [&](const Triple &triple) { return present.contains(digestOfTriple(triple)); });
}

bool onlyReads(const Template &current)
{
    bool leadsOn = current.steps.empty() || current.actsOnPage || current.paginates || current.harvests;
    forEachStep(current.steps, [&](const Step &step) { leadsOn |= std::holds_alternative<Call>(step.action); });
    return !leadsOn;
}

} // namespace

Losses::Losses(const Plan &plan, PublishedGraph *published, std::set<std::string> accepted)
    : m_plan(plan), m_published(published), m_accepted(std::move(accepted)), m_counts(plan.templates.size())
{
    for (const Template &current : plan.templates) {
        forEachStep(current.steps, [&](const Step &step) {
            const Plan::Facts &facts = plan.facts[step.id];
            if (facts.leadsToNextPage)
                m_pagers.insert(facts.path);
            const auto *call = std::get_if<Call>(&step.action);
            if (!call || !call->isInline)
                return;
            m_inlineCalls[facts.path] = call->target;
            if (!call->posts() && !plan.templates[call->target].remembers && onlyReads(plan.templates[call->target]))
                m_plainInlineCalls.insert(facts.path);
        });
    }
}

void Losses::note(const Problem &problem)
{
    if (isFlaw(problem))
        m_causes.insert(Failures);
}

std::vector<Losses::KeptInline> Losses::note(VisitReport &visitReport)
{
    using enum VisitReport::Kind;
    if (visitReport.visit.request.url.empty()) {
        for (const Problem &problem : visitReport.visited.extraction.problems)
            note(problem);
        return {};
    }
    m_lacksList |= visitReport.visited.extraction.leftOut > 0;
    std::vector<KeptInline> kept;
    if (visitReport.kind == Failed)
        noteFailed(visitReport);
    else if (visitReport.kind == LeftOut && m_published)
        m_missed.push_back({visitReport.visit, visitReport.name});
    else if (visitReport.kind == Read)
        kept = noteRead(visitReport);
    if (m_published && (visitReport.kind == Read || visitReport.kind == Repeat))
        m_published->noteSettled(visitReport.name);
    return kept;
}

void Losses::noteDeadOrWrong(size_t templateIndex, const std::string &address)
{
    // The links that a harvest finds in data go anywhere, and many are long dead.
    if (!m_plan.harvesting || templateIndex < m_plan.harvesting->linkedTemplate)
        m_counts[templateIndex].deadOrWrong.insert(digestOf(address));
}

void Losses::noteFailed(const VisitReport &visitReport)
{
    const Visit &visit = visitReport.visit;
    const Problem &problem = visitReport.visited.extraction.problems.front();
    const bool isWrong = problem.reason == reason::unexpectedPage;
    if ((isWrong || isDeadLink(problem)) && visit.hops == 0)
        noteDeadOrWrong(visit.templateIndex, visit.request.address() + visit.formIdentity.hex());
    // What its links led to is written by now.
    if (isWrong && visitReport.leadsOn)
        m_causes.insert(Failures);
    if (visit.continuesList || !isOneOf(problem.reason, {reason::notFound, reason::robots}))
        m_missed.push_back({visit, visitReport.name, problem.reason, isDeadLink(problem) || visitReport.isOfOtherType});
    else if (m_published)
        m_published->noteSettled(visitReport.name);
}

std::vector<Losses::KeptInline> Losses::noteRead(VisitReport &visitReport)
{
    const Visit &visit = visitReport.visit;
    const Extraction &extraction = visitReport.visited.extraction;
    visitReport.pagesRead.try_emplace(visit.templateIndex, 1);
    for (const auto &[templateIndex, count] : visitReport.pagesRead)
        m_counts[templateIndex].read += count;
    m_counts[visit.templateIndex].lists += extraction.listsRecords ? 1 : 0;
    if (visitReport.doubtsLogIn) {
        noteLackingList(visit, Failures);
        return {};
    }
    bool hasGap = false;
    for (const Problem &problem : extraction.problems) {
        const auto call = m_inlineCalls.find(problem.path);
        if (call != m_inlineCalls.end() && (isDeadLink(problem) || problem.reason == reason::unexpectedPage))
            noteDeadOrWrong(call->second, problem.address);
        if (!m_pagers.contains(problem.path) || !(problem.isError() || problem.reason == reason::robots))
            continue;
        hasGap = true;
        const auto before = m_published ? m_published->resultOf(visit, visitReport.name) : std::nullopt;
        noteGap(visit, problem.reason, before && !hasAllOf(extraction.triples, before->triples));
    }
    const std::vector<Digest> flaws = flawsOf(m_plan, extraction);
    if (flaws.empty() || hasGap)
        return {};
    if (auto kept = standInForInlineCalls(visitReport))
        return std::move(*kept);
    noteFlawed(visitReport, flaws);
    return {};
}

/// Nothing, unless that makes up for all of the page's flaws.
std::optional<std::vector<Losses::KeptInline>> Losses::standInForInlineCalls(VisitReport &visitReport)
{
    Extraction &extraction = visitReport.visited.extraction;
    if (!m_published || m_plainInlineCalls.empty())
        return {};
    const std::set<std::string_view> read(extraction.pages.begin(), extraction.pages.end());
    std::set<std::string_view> subjects;
    for (const Triple &triple : extraction.triples)
        subjects.insert(triple.subject.text);
    std::map<std::string, std::pair<Problem, PublishedGraph::InlinePage>> pages;
    for (const Problem &problem : extraction.problems) {
        if (!isFlaw(problem))
            continue;
        // An address that also gave triples may depend on the session, or be that of the calling page.
        const std::string url(withoutFragment(problem.address));
        if (!m_plainInlineCalls.contains(problem.path) || url == visitReport.visited.url || read.contains(url))
            return {};
        auto page = m_published->inlinePage(url);
        if (!page
            || !std::ranges::all_of(page->records, [&](const std::string &iri) { return subjects.contains(iri); }))
            return {};
        pages[url] = {problem, std::move(*page)};
    }
    std::vector<KeptInline> kept;
    for (auto &[url, entry] : pages) {
        auto &[failure, page] = entry;
        if (page.result == 0)
            continue;
        extraction.pageOf.insert(extraction.pageOf.end(), page.triples.size(), uint32_t(extraction.pages.size()));
        extraction.pages.push_back(url);
        if (!extraction.origins.empty())
            extraction.origins.resize(extraction.pageOf.size());
        std::ranges::move(page.triples, std::back_inserter(extraction.triples));
        visitReport.isAltered = true;
        m_short.insert(m_inlineCalls.at(failure.path));
        kept.push_back({failure, page.result});
    }
    return kept;
}

void Losses::noteFlawed(VisitReport &visitReport, const std::vector<Digest> &flaws)
{
    const Visit &visit = visitReport.visit;
    Extraction &extraction = visitReport.visited.extraction;
    const auto before = m_published ? m_published->resultOf(visit, visitReport.name) : std::nullopt;
    if (before && std::ranges::includes(before->flaws, flaws))
        return;
    if (!m_published || isList(visit, extraction.listsRecords || (before && before->listsRecords))) {
        noteLackingList(visit, Failures);
    } else if (before && !(hasAllOf(extraction.triples, before->triples) && before->leadsTo.empty())) {
        m_missed.push_back({visit, visitReport.name, std::string(reason::other)});
        visitReport.kind = VisitReport::Kind::Failed;
        extraction = {.problems = std::move(extraction.problems)};
    }
}

void Losses::noteLackingList(const Visit &visit, Verdict::Cause cause)
{
    m_causes.insert(cause);
    m_lacksList = true;
    m_short.insert(visit.templateIndex);
}

bool Losses::wasAccepted(const Digest &loss)
{
    m_lasting.insert(loss.hex());
    return m_accepted.contains(loss.hex());
}

/// Some lists end in a link that leads nowhere. Once a run is published with that, it holds back no later one.
void Losses::noteGap(const Visit &visit, const std::string &reason, bool gaveSomething)
{
    const bool mayLast =
        isOneOf(reason, {reason::notFound, reason::unexpectedPage, reason::robots, reason::badAddress});
    if (mayLast && wasAccepted(digestOf("gap", m_plan.templates[visit.templateIndex].name, reason)) && !gaveSomething)
        return;
    noteLackingList(visit, Gap);
}

bool Losses::isList(const Visit &visit, bool listsRecords) const
{
    const PageCounts &counts = m_counts[visit.templateIndex];
    const bool paginates = m_plan.templates[visit.templateIndex].paginates && visit.individual.empty();
    return listsRecords || paginates || visit.continuesList || 2 * counts.lists > counts.read;
}

void Losses::settle(const Missed &missed)
{
    const Visit &visit = missed.visit;
    const bool hasFailed = !missed.reason.empty();
    PublishedGraph::StandIn standIn;
    if (m_published)
        standIn = m_published->standInFor(visit, missed.name, !missed.isDeadEnd);
    if (!standIn.results.empty()) {
        m_kept.push_back({visit, std::move(standIn.results), hasFailed && standIn.gaveSomething});
        m_short.insert(visit.templateIndex);
    }
    const bool lostSomething = standIn.gaveSomething || standIn.isUnsure;
    if (!hasFailed || (missed.isDeadEnd && !lostSomething && !visit.continuesList))
        return;
    if (visit.continuesList)
        return noteGap(visit, missed.reason, lostSomething);
    const bool isOfList = isList(visit, standIn.listsRecords);
    const std::string address = masked(toQt(visit.request.url), m_plan.secrets).toStdString();
    if (isOfList && wasAccepted(digestOf("list", address)) && !lostSomething)
        return;
    if (isOfList || standIn.isUnsure || !m_published)
        noteLackingList(visit, Failures);
}

void Losses::settle(Verdict &verdict)
{
    for (size_t index = 0; m_published && index < m_missed.size(); ++index)
        m_published->noteWanted(m_missed[index].name);
    for (const Missed &missed : std::exchange(m_missed, {}))
        settle(missed);
    for (size_t index = 0; index < m_counts.size(); ++index) {
        const size_t dead = m_counts[index].deadOrWrong.size();
        if (dead < leastDeadPages || dead <= m_counts[index].read)
            continue;
        // A range of addresses may be mostly gaps, week after week.
        if (!wasAccepted(digestOf("dead", m_plan.templates[index].name)) || m_counts[index].read == 0)
            m_causes.insert(DeadPages);
    }
    verdict.causes.insert(m_causes.begin(), m_causes.end());
}

std::set<size_t> Losses::shortTemplates() const
{
    std::set<size_t> all = m_short;
    for (std::vector<size_t> waiting(all.begin(), all.end()); !waiting.empty();) {
        const size_t index = waiting.back();
        waiting.pop_back();
        forEachStep(m_plan.templates[index].steps, [&](const Step &step) {
            if (const auto *call = std::get_if<Call>(&step.action); call && all.insert(call->target).second)
                waiting.push_back(call->target);
        });
    }
    return all;
}

} // namespace sowl
