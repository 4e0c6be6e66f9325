#include "crawler/state/Codec.h"

#include "crawler/access/Sender.h"
#include "crawler/base/Reason.h"
#include "crawler/plan/Variables.h"
#include "crawler/plan/Walk.h"
#include "crawler/state/Binary.h"

namespace sowl {
namespace {

/// Also checks that the templates and steps that a record names are in the plan.
struct PlanReader : BinaryReader
{
    const Plan &plan;
    const Pagers &pagers;

    void requireCall(size_t templateIndex, uint32_t caller)
    {
        require(templateIndex < plan.templates.size() && caller < plan.facts.size());
    }

    void requireSound(const Extraction &extraction)
    {
        require(extraction.yields.size() <= plan.facts.size());
        require(std::ranges::all_of(extraction.pageOf, [&](size_t page) { return page < extraction.pages.size(); }));
        for (const PageTraits &page : extraction.traits)
            requireCall(page.templateIndex, page.caller);
    }

    template<typename Decoded>
    std::optional<Decoded> ifWhole(Decoded decoded) const
    {
        return isSound && bytes.empty() ? std::optional(std::move(decoded)) : std::nullopt;
    }
};

void layOutPaging(auto &io, auto &paging)
{
    io(paging.chain, paging.firstUrl, paging.pageCount, paging.records, paging.links, paging.values,
       paging.rowlessCount, paging.wording, paging.rowCount, paging.total, paging.mayBeFirstAgain);
}

void layOutRows(auto &io, auto &key, auto &rows)
{
    io(key.first, key.second, rows.count, rows.digest, rows.lastPosition, rows.firstPage, rows.last, rows.owner);
}

void writePaging(BinaryWriter &out, const Paging &paging)
{
    out(paging.step->id);
    layOutPaging(out, paging);
    out.list(paging.rows, [&](const auto &entry) { layOutRows(out, entry.first, entry.second); });
}

std::shared_ptr<const Paging> readPaging(PlanReader &in)
{
    auto paging = std::make_shared<Paging>();
    if (const auto found = in.pagers.find(uint32_t(in.next())); in.require(found != in.pagers.end()))
        paging->step = found->second;
    layOutPaging(in, *paging);
    for (size_t count = in.next(); count > 0 && in.isSound; --count) {
        std::pair<uint32_t, uint32_t> key;
        Paging::Rows rows;
        layOutRows(in, key, rows);
        paging->rows[key] = rows;
    }
    return paging;
}

void layOutCall(auto &io, auto &visit, auto &relativeDepth)
{
    io(visit.templateIndex, visit.request.url, visit.request.fragment, visit.request.ledFrom, visit.formIdentity,
       visit.individual, visit.caller, visit.referrer, visit.hops, visit.continuesList, visit.visibleForm, visit.list,
       visit.mintedHistory, visit.request.formType, visit.request.turn, relativeDepth);
    io.maybe(visit.request.form, std::ref(io));
}

void layOutSearch(auto &io, auto &form)
{
    io(form.url, form.ledFrom, form.formType, form.sender.origin, form.sender.referrer);
    io.maybe(form.form, std::ref(io));
}

void layOutVisit(BinaryWriter &out, const Visit &visit, uint32_t callersDepth = 0)
{
    const uint32_t relativeDepth = visit.depth - callersDepth;
    layOutCall(out, visit, relativeDepth);
    out(visit.request.search != nullptr);
    if (visit.request.search)
        layOutSearch(out, *visit.request.search);
    out(visit.paging != nullptr);
    if (visit.paging)
        writePaging(out, *visit.paging);
}

void layOutVisit(PlanReader &in, Visit &visit, uint32_t callersDepth = 0)
{
    layOutCall(in, visit, visit.depth);
    in.requireCall(visit.templateIndex, visit.caller);
    visit.depth += callersDepth;
    if (visit.request.form)
        visit.request.sender = senderOf(visit.referrer, visit.request.url);
    if (in.next()) {
        const auto search = std::make_shared<Request>();
        layOutSearch(in, *search);
        visit.request.search = search;
    }
    if (in.next())
        visit.paging = readPaging(in);
}

void layOutMessage(BinaryWriter &out, const QString &message, const Plan &plan)
{
    out(masked(message, plan.secrets).toStdString());
}

void layOutMessage(BinaryReader &in, QString &message, const Plan & /*plan*/)
{
    std::string text;
    in(text);
    message = toQt(text);
}

/// All but its triples and visits.
void layOutVisited(auto &io, auto &visited, const Plan &plan)
{
    auto &extraction = visited.extraction;
    io(visited.url, visited.retrieved, extraction.pages, extraction.pageOf);
    io.list(extraction.yields, [&](auto &yield) { io(yield.runs, yield.matches, yield.drifts); });
    io.list(extraction.traits, [&](auto &page) {
        io(page.templateIndex, page.caller, page.asked, page.url, page.findings, page.matchedSteps, page.barrenSteps,
           page.continuesList, page.isListed, page.layout.heading, page.layout.caption, page.layout.exactCaption,
           page.layout.isHtml, page.layout.asksForPassword);
        io.ascending(page.layout.features);
        io(page.lacksRows, page.log.answered);
        io.list(page.log.mishaps, [&](auto &mishap) {
            io(mishap.kind, mishap.isOwnRequest);
            io.choice(mishap.weight, Mishap::Weight::Certain);
            layOutMessage(io, mishap.message, plan);
        });
    });
    io(extraction.listsRecords);
    io.list(extraction.problems, [&](auto &problem) {
        io.choice(problem.severity, Problem::Severity::Error);
        layOutMessage(io, problem.message, plan);
        io(problem.path, problem.address, problem.reason);
        if (problem.reason == reason::miss || problem.reason == reason::tie)
            io(problem.value);
    });
}

void layOutSequel(auto &io, auto &visited, const Visit &visit, const Plan &plan)
{
    layOutVisited(io, visited, plan);
    io.list(visited.extraction.visits, [&](auto &next) { layOutVisit(io, next, visit.depth); });
    io(visited.extraction.mintedKeys);
}

void layOutReport(auto &io, auto &report, const Plan &plan)
{
    io.choice(report.kind, VisitReport::Kind::Repeat);
    io(report.leadsOn, report.isOfOtherType, report.doubtsLogIn, report.result, report.name, report.arrival,
       report.page.request, report.page.context, report.visited.extraction.leftOut);
    layOutVisit(io, report.visit);
    layOutVisited(io, report.visited, plan);
}

void layOutQueued(auto &io, auto &queued)
{
    io(queued.trail.needsSession);
    io.list(queued.trail.waypoints, [&](auto &waypoint) {
        io(waypoint.mark, waypoint.mayLogIn);
        io.maybe(waypoint.visit, [&](auto &visit) { layOutVisit(io, visit); });
    });
    layOutVisit(io, queued.visit);
}

/// A result begins with these from version 2 on. Version 1 begins with a number, and never spells one like this.
constexpr std::string_view versionTwo("\x80\x00\x02", 3);

void layOutContribution(auto &io, auto &contribution, auto &triples)
{
    io(contribution.visit, contribution.pages, contribution.leadsTo);
    io.list(triples, [&](auto &triple) {
        io.choice(triple.subject.kind, Term::Kind::Blank);
        io(triple.subject.text, triple.predicate);
        io.choice(triple.object.kind, Term::Kind::Literal);
        io(triple.object.text, triple.object.datatype, triple.object.language);
    });
}

void layOutDescription(auto &io, auto &contribution)
{
    io(contribution.templateName, contribution.individual, contribution.caption, contribution.featureCount,
       contribution.isData, contribution.listsRecords, contribution.retrieved, contribution.seal, contribution.flaws,
       contribution.sources, contribution.sourceOf);
}

} // namespace

Pagers pagersOf(const Plan &plan)
{
    Pagers pagers;
    for (const Template &current : plan.templates) {
        forEachStep(current.steps, [&](const Step &step) {
            if (std::holds_alternative<Paginate>(step.action))
                pagers[step.id] = &step;
        });
    }
    return pagers;
}

std::string encodeSequel(const Visited &visited, const Visit &visit, const Plan &plan)
{
    BinaryWriter out;
    layOutSequel(out, visited, visit, plan);
    return std::move(out.bytes);
}

std::optional<Visited> decodeSequel(std::string_view bytes, const Visit &visit, const Plan &plan, const Pagers &pagers)
{
    PlanReader in{{bytes}, plan, pagers};
    Visited visited;
    layOutSequel(in, visited, visit, plan);
    in.requireSound(visited.extraction);
    return in.ifWhole(std::move(visited));
}

std::string encodeVisitReport(const VisitReport &visitReport, const Plan &plan)
{
    BinaryWriter out;
    layOutReport(out, visitReport, plan);
    return std::move(out.bytes);
}

std::optional<VisitReport> decodeVisitReport(std::string_view bytes, const Plan &plan)
{
    const Pagers none;
    PlanReader in{{bytes}, plan, none};
    VisitReport report;
    layOutReport(in, report, plan);
    in.requireSound(report.visited.extraction);
    in.require(report.kind != VisitReport::Kind::Failed || !report.visited.extraction.problems.empty());
    return in.ifWhole(std::move(report));
}

std::string encodeQueuedVisit(const QueuedVisit &queuedVisit)
{
    BinaryWriter out;
    layOutQueued(out, queuedVisit);
    return std::move(out.bytes);
}

std::optional<QueuedVisit> decodeQueuedVisit(std::string_view bytes, const Plan &plan, const Pagers &pagers)
{
    PlanReader in{{bytes}, plan, pagers};
    QueuedVisit queuedVisit;
    layOutQueued(in, queuedVisit);
    return in.ifWhole(std::move(queuedVisit));
}

bool needsBrowser(const Paging &paging)
{
    return paging.click || std::ranges::any_of(paging.rows, [](const auto &rows) { return bool(rows.second.view); });
}

Digest digestOfPaging(const Paging &paging)
{
    BinaryWriter out;
    writePaging(out, paging);
    return digestOf(out.bytes);
}

bool Contribution::isOfDeclarations(const std::string &base) const
{
    return visit == Digest() && !triples.empty()
           && triples.front() == Triple{Term::iri(base), rdf("type"), Term::iri(owl("Ontology"))};
}

void Contribution::dropTriples(const std::function<bool(const Triple &)> &isDropped)
{
    std::vector<uint32_t> rest;
    for (size_t index = 0; index < sourceOf.size(); ++index) {
        if (!isDropped(triples[index]))
            rest.push_back(sourceOf[index]);
    }
    sourceOf = std::move(rest);
    std::erase_if(triples, isDropped);
}

std::string encodeContribution(const Contribution &contribution, const std::vector<Triple> &triples)
{
    BinaryWriter out{std::string(versionTwo)};
    layOutContribution(out, contribution, triples);
    layOutDescription(out, contribution);
    return std::move(out.bytes);
}

std::optional<Contribution> decodeContribution(std::string_view &bytes)
{
    const bool isDescribed = bytes.starts_with(versionTwo);
    BinaryReader in{bytes.substr(isDescribed ? versionTwo.size() : 0)};
    Contribution contribution;
    layOutContribution(in, contribution, contribution.triples);
    if (isDescribed)
        layOutDescription(in, contribution);
    const std::vector<uint32_t> &sourceOf = contribution.sourceOf;
    in.require(sourceOf.empty() || sourceOf.size() == contribution.triples.size());
    in.require(std::ranges::all_of(sourceOf, [&](size_t source) { return source < contribution.sources.size(); }));
    bytes = in.bytes;
    return in.isSound ? std::optional(std::move(contribution)) : std::nullopt;
}

} // namespace sowl
