#include "crawler/state/Codec.h"

#include "crawler/access/Sender.h"
#include "crawler/plan/Variables.h"
#include "crawler/plan/Walk.h"

namespace sowl {
namespace {

// Each layout below is written once, for both directions.

class Writer
{
public:
    template<std::integral Number>
    void operator()(Number number)
    {
        auto rest = uint64_t(number);
        for (; rest >= 0x80; rest >>= 7)
            bytes += char(rest | 0x80);
        bytes += char(rest);
    }
    template<typename Enum>
    requires std::is_enum_v<Enum>
    void operator()(Enum value, Enum /*last*/) { (*this)(int(value)); }
    void operator()(const std::string &text)
    {
        (*this)(text.size());
        bytes += text;
    }
    void operator()(const Digest &digest)
    {
        (*this)(digest.high);
        (*this)(digest.low);
    }
    void list(const auto &items, const auto &each)
    {
        (*this)(items.size());
        for (const auto &item : items)
            each(item);
    }

    void ascending(const Features &numbers)
    {
        uint16_t last = 0;
        list(numbers, [&](uint16_t number) { (*this)(uint16_t(number - std::exchange(last, number))); });
    }

    std::string bytes;
};

class Reader
{
public:
    explicit Reader(std::string_view all) : bytes(all) {}

    template<std::integral Number>
    void operator()(Number &number)
    {
        uint64_t value = 0;
        for (int shift = 0; require(!bytes.empty() && shift < 64); shift += 7) {
            const auto byte = uint8_t(bytes.front());
            bytes.remove_prefix(1);
            value |= uint64_t(byte & 0x7F) << shift;
            if (byte < 0x80)
                break;
        }
        number = Number(value);
    }
    template<typename Enum>
    requires std::is_enum_v<Enum>
    void operator()(Enum &value, Enum last)
    {
        const size_t number = next();
        value = require(number <= size_t(last)) ? Enum(number) : last;
    }
    void operator()(std::string &text)
    {
        if (const size_t size = next(); require(size <= bytes.size())) {
            text = bytes.substr(0, size);
            bytes.remove_prefix(size);
        }
    }
    void operator()(Digest &digest)
    {
        (*this)(digest.high);
        (*this)(digest.low);
    }
    void list(auto &items, const auto &each)
    {
        constexpr size_t mostOnTrust = 256;
        const size_t count = next();
        items.reserve(std::min(count, mostOnTrust));
        while (isSound && items.size() < count)
            each(items.emplace_back());
    }
    void ascending(Features &numbers)
    {
        uint16_t last = 0;
        list(numbers, [&](uint16_t &number) { number = last = uint16_t(last + next()); });
    }
    size_t next()
    {
        size_t number = 0;
        (*this)(number);
        return number;
    }
    bool require(bool condition) { return isSound &= condition; }

    std::string_view bytes;
    bool isSound = true;
};

void all(auto &io, auto &...fields)
{
    (io(fields), ...);
}

void layOutContribution(auto &io, auto &contribution, auto &triples)
{
    const auto single = [&](auto &digest) { io(digest); };
    io(contribution.visit);
    io.list(contribution.pages, single);
    io.list(contribution.leadsTo, single);
    io.list(triples, [&](auto &triple) {
        io(triple.subject.kind, Term::Kind::Blank);
        all(io, triple.subject.text, triple.predicate);
        io(triple.object.kind, Term::Kind::Literal);
        all(io, triple.object.text, triple.object.datatype, triple.object.language);
    });
}

/// A result begins with these from version 2 on. Version 1 begins with a number, and never spells one like this.
constexpr std::string_view versionTwo("\x80\x00\x02", 3);

void layOutDescription(auto &io, auto &contribution)
{
    const auto single = [&](auto &field) { io(field); };
    all(io, contribution.templateName, contribution.individual, contribution.caption, contribution.featureCount,
        contribution.isData, contribution.listsRecords, contribution.retrieved, contribution.seal);
    io.list(contribution.flaws, single);
    io.list(contribution.sources, single);
    io.list(contribution.sourceOf, single);
}

void layOutTraits(auto &io, auto &page)
{
    all(io, page.templateIndex, page.caller, page.asked, page.url, page.findings, page.matchedSteps, page.barrenSteps,
        page.continuesList, page.isListed, page.layout.heading, page.layout.caption, page.layout.exactCaption,
        page.layout.isHtml, page.layout.asksForPassword);
    io.ascending(page.layout.features);
}

void layOutPlaces(auto &io, auto &visited)
{
    const auto single = [&](auto &field) { io(field); };
    all(io, visited.url, visited.retrieved);
    io.list(visited.extraction.pages, single);
    io.list(visited.extraction.pageOf, single);
    io.list(visited.extraction.yields, [&](auto &yield) { all(io, yield.runs, yield.matches, yield.drifts); });
    io.list(visited.extraction.traits, [&](auto &page) { layOutTraits(io, page); });
    io(visited.extraction.listsRecords);
}

void layOutProblem(auto &io, auto &problem, auto &message)
{
    io(problem.severity, Problem::Severity::Error);
    all(io, message, problem.path, problem.address, problem.reason);
}

void layOutVisit(auto &io, auto &visit)
{
    all(io, visit.templateIndex, visit.request.url, visit.request.fragment, visit.request.ledFrom, visit.formIdentity,
        visit.individual, visit.caller, visit.referrer, visit.hops, visit.continuesList, visit.visibleForm, visit.list,
        visit.mintedHistory);
}

void layOutPaging(auto &io, auto &paging)
{
    all(io, paging.chain, paging.firstUrl, paging.pageCount, paging.records, paging.links, paging.values,
        paging.rowlessCount, paging.wording, paging.rowCount, paging.total);
}

void layOutRows(auto &io, auto &key, auto &rows)
{
    all(io, key.first, key.second, rows.count, rows.digest, rows.lastPosition, rows.firstPage, rows.owner);
}

void write(Writer &out, const Paging &paging)
{
    out(paging.step->id);
    layOutPaging(out, paging);
    out.list(paging.rows, [&](const auto &entry) { layOutRows(out, entry.first, entry.second); });
}

std::shared_ptr<const Paging> readPaging(Reader &in, const Pagers &pagers)
{
    auto paging = std::make_shared<Paging>();
    if (const auto found = pagers.find(uint32_t(in.next())); in.require(found != pagers.end()))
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

void write(Writer &out, const Visit &visit, uint32_t callersDepth)
{
    layOutVisit(out, visit);
    out(visit.depth - callersDepth);
    out(visit.request.form.has_value());
    if (visit.request.form)
        out(*visit.request.form);
    out(visit.paging != nullptr);
    if (visit.paging)
        write(out, *visit.paging);
}

void read(Reader &in, Visit &visit, uint32_t callersDepth, const Plan &plan, const Pagers &pagers)
{
    layOutVisit(in, visit);
    in.require(visit.templateIndex < plan.templates.size() && visit.caller < plan.facts.size());
    visit.depth = callersDepth + uint32_t(in.next());
    if (in.next())
        in(visit.request.form.emplace());
    if (visit.request.form)
        visit.request.sender = senderOf(visit.referrer, visit.request.url);
    if (in.next())
        visit.paging = readPaging(in, pagers);
}

/// All but its triples and visits.
void write(Writer &out, const Visited &visited, const Plan &plan)
{
    layOutPlaces(out, visited);
    out.list(visited.extraction.problems, [&](const Problem &problem) {
        const std::string message = masked(problem.message, plan.secrets).toStdString();
        layOutProblem(out, problem, message);
    });
}

void read(Reader &in, Visited &visited, const Plan &plan)
{
    Extraction &extraction = visited.extraction;
    layOutPlaces(in, visited);
    in.list(extraction.problems, [&](Problem &problem) {
        std::string message;
        layOutProblem(in, problem, message);
        problem.message = toQt(message);
    });
    in.require(extraction.yields.size() <= plan.facts.size()
               && std::ranges::all_of(extraction.pageOf, [&](size_t page) { return page < extraction.pages.size(); }));
    for (const PageTraits &page : extraction.traits)
        in.require(page.templateIndex < plan.templates.size() && page.caller < plan.facts.size());
}

void layOutEntry(auto &io, auto &visitReport)
{
    io(visitReport.kind, VisitReport::Kind::Repeat);
    all(io, visitReport.leadsOn, visitReport.isOfOtherType, visitReport.doubtsLogIn, visitReport.result,
        visitReport.name, visitReport.arrival, visitReport.page.request, visitReport.page.context,
        visitReport.visited.extraction.leftOut);
}

template<typename Decoded>
std::optional<Decoded> ifWhole(const Reader &in, Decoded decoded)
{
    return in.isSound && in.bytes.empty() ? std::optional(std::move(decoded)) : std::nullopt;
}

} // namespace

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

std::string encodeContribution(const Contribution &contribution, const std::vector<Triple> &triples)
{
    Writer out{std::string(versionTwo)};
    layOutContribution(out, contribution, triples);
    layOutDescription(out, contribution);
    return std::move(out.bytes);
}

std::optional<Contribution> decodeContribution(std::string_view &bytes)
{
    const bool isDescribed = bytes.starts_with(versionTwo);
    Reader in(bytes.substr(isDescribed ? versionTwo.size() : 0));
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

std::string encodeSequel(const Visited &visited, const Visit &visit, const Plan &plan)
{
    Writer out;
    write(out, visited, plan);
    out.list(visited.extraction.visits, [&](const Visit &next) { write(out, next, visit.depth); });
    out.list(visited.extraction.mintedKeys, [&](const Digest &key) { out(key); });
    return std::move(out.bytes);
}

std::optional<Visited> decodeSequel(std::string_view bytes, const Visit &visit, const Plan &plan, const Pagers &pagers)
{
    Reader in(bytes);
    Visited visited;
    read(in, visited, plan);
    in.list(visited.extraction.visits, [&](Visit &next) { read(in, next, visit.depth, plan, pagers); });
    in.list(visited.extraction.mintedKeys, [&](Digest &key) { in(key); });
    return ifWhole(in, std::move(visited));
}

std::string encodeVisitReport(const VisitReport &visitReport, const Plan &plan)
{
    Writer out;
    layOutEntry(out, visitReport);
    write(out, visitReport.visit, 0);
    write(out, visitReport.visited, plan);
    return std::move(out.bytes);
}

std::optional<VisitReport> decodeVisitReport(std::string_view bytes, const Plan &plan)
{
    Reader in(bytes);
    VisitReport visitReport;
    layOutEntry(in, visitReport);
    read(in, visitReport.visit, 0, plan, {});
    read(in, visitReport.visited, plan);
    in.require(visitReport.kind != VisitReport::Kind::Failed || !visitReport.visited.extraction.problems.empty());
    return ifWhole(in, std::move(visitReport));
}

std::string encodeQueuedVisit(const QueuedVisit &queuedVisit)
{
    Writer out;
    out(queuedVisit.trail.needsSession);
    out.list(queuedVisit.trail.waypoints, [&](const Trail::Waypoint &waypoint) {
        all(out, waypoint.mark, waypoint.mayLogIn);
        out(waypoint.visit.has_value());
        if (waypoint.visit)
            write(out, *waypoint.visit, 0);
    });
    write(out, queuedVisit.visit, 0);
    return std::move(out.bytes);
}

std::optional<QueuedVisit> decodeQueuedVisit(std::string_view bytes, const Plan &plan, const Pagers &pagers)
{
    Reader in(bytes);
    QueuedVisit queuedVisit;
    in(queuedVisit.trail.needsSession);
    in.list(queuedVisit.trail.waypoints, [&](Trail::Waypoint &waypoint) {
        all(in, waypoint.mark, waypoint.mayLogIn);
        if (in.next())
            read(in, waypoint.visit.emplace(), 0, plan, pagers);
    });
    read(in, queuedVisit.visit, 0, plan, pagers);
    return ifWhole(in, std::move(queuedVisit));
}

bool needsBrowser(const Paging &paging)
{
    return paging.click || std::ranges::any_of(paging.rows, [](const auto &rows) { return bool(rows.second.view); });
}

Digest digestOfPaging(const Paging &paging)
{
    Writer out;
    write(out, paging);
    return digestOf(out.bytes);
}

} // namespace sowl
