#include "crawler/extract/Harvester.h"

#include "crawler/access/AddressRule.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/extract/HarvestedLinks.h"
#include "crawler/extract/HarvestedPage.h"
#include "crawler/extract/HarvestedTerms.h"
#include "crawler/extract/Misfits.h"
#include "crawler/extract/ScenarioExtractor.h"
#include "crawler/harvest/Extractors.h"
#include "crawler/harvest/RdfDocuments.h"
#include "crawler/plan/Secrets.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

using enum Harvest::Role;

/// One step's work on one document.
class DocumentHarvest
{
public:
    DocumentHarvest(const Step &step, PageRun &run)
        : m_harvest(std::get<Harvest>(step.action)), m_run(run), m_all(*run.plan.harvesting),
          m_caller(m_harvest.role == Own ? step.id : run.visit.caller), m_input{run.page, "text/html"}
    {
        if (const DownloadPtr &download = run.page.download()) {
            m_input.bytes = download->body;
            m_input.mediaType = mediaTypeOf(download->body, download->contentType, download->url);
        }
        m_input.stop = run.hooks.stop;
        if (run.hooks.fetch)
            m_input.fetch = [this](Request request) {
                request.ledFrom = leaderOf(m_run.page.url());
                return fetch(request);
            };
    }
    Q_DISABLE_COPY_MOVE(DocumentHarvest)

    Extraction gather()
    {
        if (m_harvest.role == Own)
            runExtractors();
        else if (m_harvest.role == Enriching)
            runScenario(m_all.extractors->inOrder[m_harvest.extractors.front()], m_run.visit.individual);
        else
            readAsRdf();
        // What a linked document holds counts for the step that led there.
        const size_t count = m_found.triples.size() + m_found.visits.size();
        const bool mustLookAhead = count == 0 && m_run.plan.facts[m_caller].required && triesAgain();
        m_run.tally.yields[m_caller] += {m_harvest.role == Own ? 1U : 0U, mustLookAhead && hasRdfVariant() ? 1 : count};
        if (triesAgain())
            m_found.visits.push_back(secondTry());
        if (m_harvest.role != Enriching)
            goOn();
        return std::move(m_found);
    }

private:
    DownloadPtr fetch(const Request &request)
    {
        m_found.usesOtherPages = true;
        return m_run.hooks.fetch(request);
    }

    void report(Problem::Severity severity, const QString &message, std::string_view why = {})
    {
        const Plan::Facts &facts = m_run.plan.facts[m_caller];
        m_run.problems.push_back({severity, facts.description + QLatin1String(": ") + message, facts.path,
                                  m_run.page.url(), std::string(why)});
    }

    void runExtractors()
    {
        const std::string &url = m_run.page.url();
        // The browser keeps a page's headers to itself.
        if (!m_run.page.download() && m_run.hooks.fetch && isWebUrl(url) && !m_run.visit.request.form
            && std::ranges::any_of(m_harvest.extractors, [this](size_t index) {
                   return m_all.extractors->inOrder[index].traits.readsHeaders;
               }))
            m_run.page.keep(std::make_shared<Download>(
                Download{.url = url, .contentType = "text/html", .links = fetch(secondTry().request)->links}));
        for (const size_t index : m_harvest.extractors) {
            const Extractor &extractor = m_all.extractors->inOrder[index];
            const bool mayRun = extractor.isBuiltIn || m_run.hooks.fetch;
            if (!mayRun || !extractor.matches(m_input.mediaType, url))
                continue;
            const size_t before = m_found.triples.size();
            if (extractor.scenario)
                runScenario(extractor, {});
            else
                take(extractor.name, extractor.run(m_input));
            m_run.tally.hasRdf |=
                !m_found.visits.empty() || (m_found.triples.size() > before && !extractor.traits.fitsEveryPage);
            if (m_hasFailed || (extractor.isLast && m_found.triples.size() > before))
                return;
        }
        const DocumentKind kind = kindOf(m_input.mediaType);
        if (m_found.triples.empty() && m_run.plan.templates[m_run.visit.templateIndex].onlyHarvests
            && (kind == DocumentKind::Other || kind == DocumentKind::Sheets) && !isRdf())
            report(Problem::Severity::Warning,
                   Tr::tr("no extractor found anything in this document of type %1").arg(toQt(m_input.mediaType)));
    }

    void readAsRdf()
    {
        const Download &download = *m_run.page.download();
        if (download.failure && !saysNoRdf(download))
            report(Problem::Severity::Warning,
                   Tr::tr("asked for RDF alone, the page failed: %1; to stop asking, leave \"rdf\" out of \"from\"")
                       .arg(download.failure->message),
                   reason::unsure);
        else if (!download.failure && (m_harvest.role == Linked || isRdf()))
            take("rdf", readRdfDocument(m_input));
    }

    void take(const std::string &extractor, Result<Extracted> extracted)
    {
        if (!extracted)
            return fail(extractor, extracted.error());
        dropMisfits(extractor, *extracted);
        noteFollowed(extracted->triples);
        const Piece *piece = m_run.hooks.piece;
        settleTerms(*extracted, m_run.page.url(), piece ? extractor + m_run.visit.formIdentity.hex() : extractor,
                    m_run.plan, piece ? std::optional(piece->index) : std::nullopt);
        for (const QString &warning : extracted->warnings)
            report(Problem::Severity::Warning, toQt(extractor) + QLatin1String(": ") + warning);
        for (const std::string &url : extracted->links)
            m_found.visits.push_back(visitFrom(m_run, m_caller, m_all.linkedTemplate, url));
        Extraction part{.triples = std::move(extracted->triples), .pages = {m_run.page.url()}};
        part.pageOf.resize(part.triples.size());
        moveTriples(part, m_found);
    }

    void dropMisfits(const std::string &extractor, Extracted &extracted)
    {
        // One error says it for all that was found.
        bool isReported = false;
        const auto isLost = [&](std::string_view text) {
            const bool hasMisfit = holdsMisfit(m_run, text);
            if (hasMisfit && !std::exchange(isReported, true))
                report(Problem::Severity::Error, toQt(extractor) + QLatin1String(": ") + misfitMessage(m_run, text),
                       reason::encoding);
            return hasMisfit;
        };
        std::erase_if(extracted.links, isLost);
        std::erase_if(extracted.triples, [&](const Triple &triple) {
            return isLost(triple.object.text) || isLost(triple.object.datatype) || isLost(triple.predicate)
                   || isLost(triple.subject.text);
        });
    }

    /// Before they are settled, since a request needs the secrets that a written link loses.
    void noteFollowed(const std::vector<Triple> &triples)
    {
        std::ranges::copy_if(triples, std::back_inserter(m_followed),
                             [this](const Triple &triple) { return isFollowed(m_run, triple); });
    }

    void fail(const std::string &extractor, Error cause)
    {
        // A context that is gone is not a dead link: the page's data is missing.
        if (isOneOf(cause.reason, {"", reason::notFound, reason::badAddress, reason::refused, reason::robots}))
            cause.reason = reason::invalidRdf;
        m_hasFailed = isRdf() || m_harvest.role == Linked;
        // A page that was called inline would take its caller with it.
        if (m_hasFailed && m_run.document == 1)
            m_run.page.fail(cause);
        else
            report(Problem::Severity::Error, toQt(extractor) + QLatin1String(": ") + cause.message, cause.reason);
    }

    void runScenario(const Extractor &extractor, const std::string &individual)
    {
        // Its requests have their own leaders.
        ExtractorInput input = m_input;
        input.fetch = std::bind_front(&DocumentHarvest::fetch, this);
        // The page's address may hold a secret of the scenario that harvests it.
        std::optional<Plan> informed;
        if (!m_run.plan.addressSecrets.empty())
            informed.emplace(*extractor.scenario).addressSecrets = m_run.plan.addressSecrets;
        Extraction part = runScenarioOn(informed ? *informed : *extractor.scenario, input, individual);
        noteFollowed(part.triples);
        for (Problem &problem : part.problems) {
            problem.message = Tr::tr("in the extractor %1: %2").arg(quote(extractor.name), problem.message);
            problem.path = m_run.plan.facts[m_caller].path;
            m_run.problems.push_back(std::move(problem));
        }
        m_found.leftOut += part.leftOut;
        moveTriples(part, m_found);
    }

    bool isRdf() const { return isRdfDocument(m_input.mediaType, m_input.bytes); }

    bool triesAgain() const
    {
        const DocumentKind kind = kindOf(m_input.mediaType);
        return m_harvest.negotiates && isWebUrl(m_run.page.url()) && !m_run.visit.request.form
               && kind != DocumentKind::Other && kind != DocumentKind::Sheets && !isRdf();
    }

    /// At the address that was asked for, since a server may redirect by the type.
    Visit secondTry() const
    {
        const Request &first = m_run.visit.request;
        const bool isAsked = isWebUrl(first.url) && !(m_run.source.view && m_run.visit.isClick())
                             && !m_run.plan.templates[m_run.visit.templateIndex].actsOnPage;
        Visit visit = visitFrom(m_run, m_caller, m_all.negotiatedTemplate, isAsked ? first.url : m_run.page.url());
        visit.request.ledFrom = isAsked ? first.ledFrom : visit.request.ledFrom;
        visit.request.wanted = Wanted::RdfAlone;
        return visit;
    }

    bool hasRdfVariant()
    {
        const DownloadPtr variant = m_run.hooks.fetch ? fetch(secondTry().request) : nullptr;
        return variant && !variant->failure
               && isRdfDocument(mediaTypeOf(variant->body, variant->contentType, variant->url), variant->body);
    }

    void goOn()
    {
        std::ranges::move(followedVisits(m_run, m_caller, m_followed), std::back_inserter(m_found.visits));
        auto enriching = enrichingVisits(m_run, m_caller, m_found.triples);
        if (enriching)
            std::ranges::move(*enriching, std::back_inserter(m_found.visits));
        else
            m_run.page.fail(enriching.error());
    }

    const Harvest &m_harvest;
    PageRun &m_run;
    const Harvesting &m_all;
    const uint32_t m_caller;
    ExtractorInput m_input;
    Extraction m_found;
    std::vector<Triple> m_followed;
    bool m_hasFailed = false;
};

void moveAll(Extraction &from, Extraction &to)
{
    moveTriples(from, to);
    std::ranges::move(from.visits, std::back_inserter(to.visits));
    to.leftOut += from.leftOut;
    to.usesOtherPages |= from.usesOtherPages;
}

/// Blank nodes have no names here, and neither has the document.
std::string sketchOf(const Triple &triple, const Plan &plan, std::string_view address)
{
    const auto spell = [&](const Term &term) -> std::string {
        if (term.isBlank())
            return "[]";
        if (term.isLiteral())
            return '"' + term.text + '"';
        return term.text.starts_with(address) ? '<' + term.text.substr(address.size()) + '>'
                                              : plan.prefixes.compact(term.text);
    };
    return spell(triple.subject) + ' ' + plan.prefixes.compact(triple.predicate) + ' ' + spell(triple.object);
}

} // namespace

std::optional<Digest> Harvester::run(const Step &step, PageRun &run, const std::shared_ptr<const SeenPage> &seen)
{
    if (!m_done[run.source.page].insert(step.id).second)
        return {};
    Extraction found = DocumentHarvest(step, run).gather();
    for (const Triple &triple : found.triples)
        run.tally.noteFound(triple.object.isLiteral() ? triple.object.text : triple.predicate);
    StepTrace *trace = run.traceOf(step);
    const bool isCompared = trace || run.hooks.findings || run.plan.templates[run.visit.templateIndex].paginates;
    const std::string address = addressWithoutSecrets(run.page.url(), run.plan);
    Digest content;
    for (size_t index = 0; isCompared && index < found.triples.size(); ++index) {
        const std::string sketch = sketchOf(found.triples[index], run.plan, address);
        content = digestOf(content, sketch);
        run.noteFinding(step, sketch);
        if (trace)
            trace->values.push_back(sketch);
    }
    for (const Visit &visit : found.visits) {
        if (visit.templateIndex != run.plan.harvesting->linkedTemplate)
            continue;
        content = digestOf(content, visit.request.url);
        run.noteFinding(step, visit.request.url);
        run.tally.noteFound(visit.request.url);
    }
    if (trace)
        trace->valueRows.resize(trace->values.size());
    if (seen)
        found.origins.assign(found.triples.size(),
                             {seen, std::get<Harvest>(step.action).role == Own ? step.id : run.visit.caller});
    moveAll(found, m_found);
    return content;
}

void Harvester::writeTo(Extraction &extraction)
{
    moveAll(m_found, extraction);
}

} // namespace sowl
