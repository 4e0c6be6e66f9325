#include "crawler/run/VisitMaker.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Stop.h"
#include "crawler/extract/Individuals.h"
#include "crawler/extract/NextPages.h"
#include "crawler/run/WholeDocument.h"

#include <QDateTime>

namespace sowl {
namespace {

/// An origin is a node of the whole tree, and a larger one would take a gigabyte.
constexpr size_t mostBytesWithOrigins = 12 << 20;

bool mayBeWrong(const PageTraits &page)
{
    return page.isEmpty() || (page.isRedirected() && (page.layout.asksForPassword || !page.isComplete()));
}

bool isOfOtherType(const Download &download)
{
    return !download.failure && !download.spool
           && kindOf(mediaTypeOf(download.body, download.contentType, download.url)) == DocumentKind::Other;
}

} // namespace

VisitMaker::VisitMaker(const Plan &plan, const CrawlOptions &options, const EngineChoice &engines,
                       std::optional<RunState> &state, Visitor &visitor, Dispatcher &dispatcher, Loader &loader,
                       const std::atomic<bool> &stop, VisitHooks hooks)
    : m_plan(plan), m_options(options), m_engines(engines), m_runState(state), m_visitor(visitor),
      m_dispatcher(dispatcher), m_loader(loader), m_stop(stop), m_hooks(std::move(hooks)),
      m_tokens(options.http.remembered, visitor.session(),
               [this](const Visit &visit) { std::ignore = rehearse(visit); }),
      m_reconciler(options.isOffline ? ReconciliationService::Fetch()
                                     : [this](const Request &request) { return m_loader.loadAgain(request, m_stop); })
{
    visitor.renewWith(m_tokens);
}

void VisitMaker::recordDecisions()
{
    if (const Failure failure = m_reconciler.record())
        m_hooks.report({Problem::Severity::Warning, failure->message});
}

void VisitMaker::add(std::vector<Visit> visits)
{
    for (Visit &visit : visits)
        visit.request.wanted = m_plan.templates[visit.templateIndex].wanted;
    std::erase_if(visits, [this](const Visit &visit) {
        const Failure failure = whyTooFar(visit, m_options.http.limits.chain);
        if (failure)
            miss(visit, failure);
        return failure.has_value();
    });
    if (!visits.empty())
        m_dispatcher.add(std::move(visits));
}

void VisitMaker::download(const Arrival &arrival, Dispatcher::Arrive arrive)
{
    Visit visit = arrival.visit;
    visit.request.takesSpool = true;
    if (m_runState)
        return m_runState->pages().load(
            visit, arrival.restoresSession || m_plan.templates[visit.templateIndex].mayRemember, std::move(arrive));
    m_loader.load(visit.request, [arrive = std::move(arrive)](const DownloadPtr &loaded) { arrive({loaded}); });
}

void VisitMaker::make(Arrival &arrival)
{
    const std::optional<StoredPage> earlier = arrival.restoresSession ? arrival.page.stored : std::nullopt;
    DownloadPtr &download = arrival.page.download;
    const bool wasDownloaded = download != nullptr;
    download = m_tokens.renewedIfRefused(download, [&] {
        Request request = arrival.visit.request;
        request.takesSpool = true;
        return m_loader.loadAgain(request, m_stop);
    });
    if (wasDownloaded && !download)
        return;
    if (m_runState && download && !download->isUnchanged && m_plan.templates[arrival.visit.templateIndex].remembers) {
        const ArchivedDownload page = arrival.page;
        arrival.page.stored.reset();
        process(arrival, {});
        return settleConcealed(page, false);
    }
    if (m_runState && download)
        m_runState->pages().settle(arrival.page);
    else if (m_runState && !arrival.visit.isClick())
        arrival.page.key = m_runState->answers().keyOfLoad(arrival.visit);
    // The state keeps no origins, so the steps run again on its pages.
    if (!m_runState || m_hooks.notesOrigins || !repeat(arrival))
        process(arrival, earlier);
}

/// Only the steps tell what in a page is a token, so it is stored after them.
void VisitMaker::settleConcealed(ArchivedDownload page, bool isInline)
{
    if (m_stop)
        return;
    page.download = m_tokens.concealed(*page.download);
    m_runState->pages().settle(page, isInline);
}

/// Takes the visit's outcome from the state, if it is there.
bool VisitMaker::repeat(const Arrival &arrival)
{
    const auto &[download, stored, key, isPage] = arrival.page;
    if (arrival.isFirstOfTemplate || arrival.restoresSession || (download && !stored))
        return false;
    const auto basis = m_runState->basisOf(arrival.visit, stored ? &*stored : nullptr);
    auto recalled = basis ? m_runState->resultStore().recall(arrival.visit, *basis) : std::nullopt;
    if (!recalled)
        return false;
    // The browser's pages and those of inline calls are not asked for again, and may be from while the site was down.
    const bool isConfirmed = stored && *basis == stored->content;
    if (!isConfirmed && std::ranges::any_of(recalled->visited.extraction.traits, mayBeWrong))
        return false;
    if (!download && !m_runState->pages().admitRendered())
        return false;
    if (m_dispatcher.claim(arrival.visit, recalled->visited.url))
        deliver(arrival, std::move(recalled->visited), recalled->id);
    else
        deliverRepeat(arrival, recalled->visited.url);
    return true;
}

VisitReport VisitMaker::visitReportOf(const Visit &visit, const ArchivedDownload &page) const
{
    VisitReport visitReport{.visit = visit, .page = page.key};
    if (m_runState)
        visitReport.name = m_runState->resultStore().nameOf(visit);
    visitReport.visit.paging.reset();
    visitReport.visit.lease.reset();
    visitReport.visit.request.search.reset();
    visitReport.visit.mintedCounts.reset();
    if (visitReport.visit.request.form)
        visitReport.visit.request.form->clear();
    return visitReport;
}

void VisitMaker::deliver(const Arrival &arrival, Visited visited, int64_t result, bool doubtsLogIn)
{
    passOnMintedCounts(arrival.visit, visited.extraction);
    VisitReport visitReport = visitReportOf(arrival.visit, arrival.page);
    // A harvest's second try is at the same address.
    visitReport.leadsOn = std::ranges::any_of(visited.extraction.visits, [this](const Visit &next) {
        return m_plan.templates[next.templateIndex].wanted != Wanted::RdfAlone;
    });
    visitReport.visited = std::move(visited);
    visitReport.result = result;
    visitReport.doubtsLogIn = doubtsLogIn;
    m_hooks.deliver(arrival.visit, std::move(visitReport));
}

void VisitMaker::deliverRepeat(const Arrival &arrival, const std::string &url)
{
    VisitReport visitReport = visitReportOf(arrival.visit, arrival.page);
    visitReport.kind = VisitReport::Kind::Repeat;
    visitReport.visited.url = url;
    // Many sites lead from past a list's end back into it.
    visitReport.visit.continuesList &= !isCounted(arrival.visit);
    m_hooks.deliver(arrival.visit, std::move(visitReport));
}

/// Offline, the page of a template that went to the browser may be one that was downloaded to decide that.
DownloadPtr VisitMaker::storedSourceOf(const Arrival &arrival)
{
    if (!m_options.isOffline || arrival.visit.isClick())
        return {};
    PageArchive &pages = m_runState->pages();
    const ArchivedDownload source = pages.stored(pages.keyOf(arrival.visit), arrival.visit.request.url);
    const std::optional<StoredPage> loaded = pages.stored(arrival.page.key, {}).stored;
    const bool isNewest = source.stored && (!loaded || loaded->run < source.stored->run);
    return isNewest && m_loader.admitPage() ? pages.withBody(source) : nullptr;
}

/// `earlier` is the page as it was stored, for a visit that is made again after an interruption.
void VisitMaker::process(const Arrival &arrival, const std::optional<StoredPage> &earlier)
{
    const Visit &visit = arrival.visit;
    const DownloadPtr &download = arrival.page.download;
    DownloadPtr bytes = m_runState && download ? m_runState->pages().withBody(arrival.page, true) : download;
    if (bytes && bytes->spool) {
        const bool keepsOrigins = m_hooks.notesOrigins && bytes->spool->size() <= mostBytesWithOrigins;
        const Result<LargeDocument> large =
            keepsOrigins ? Error() : LargeDocument::cut(m_plan, visit, *bytes, m_options, m_stop);
        if (large)
            return processPieces(arrival, *large, bytes->url);
        bytes =
            large.error().reason.empty() ? wholeOf(*bytes, large.error()) : failedDownload(bytes->url, large.error());
    }
    const Visitor::Opened opened = m_visitor.open(visit, bytes ? bytes : storedSourceOf(arrival));
    if (arrival.isFirstOfTemplate)
        m_dispatcher.releaseTemplateOf(visit);
    if (!opened || !*opened)
        return miss(visit, opened ? Failure(opened->error()) : Failure(), arrival.page);
    const Source &source = **opened;
    if (!m_dispatcher.claim(visit, source.page->url()))
        return deliverRepeat(arrival, source.page->url());

    Extraction extraction = runSteps(visit, source, m_runState ? &m_runState->pages() : nullptr);
    if (m_stop)
        return;
    if (const Failure &failure = source.page->failure())
        return miss(visit, failure, arrival.page);
    const std::optional<Problem> doubt = m_logIn.doubtAbout(visit, extraction);
    if (doubt)
        extraction.problems.push_back(*doubt);
    const StoredPage *stored = arrival.page.stored && !source.view ? &*arrival.page.stored : nullptr;
    const bool isAllStored = stored && (m_options.isOffline || !m_plan.templates[visit.templateIndex].hasInlineCalls);
    Visited visited{source.page->url(), isAllStored ? stored->retrieved : QDateTime::currentSecsSinceEpoch(),
                    std::move(extraction)};
    if (arrival.restoresSession)
        m_runState->compareWithInterrupted(visit, earlier && stored ? &*earlier : nullptr, stored, visited.extraction);
    int64_t result = 0;
    if (m_runState)
        result = m_runState->resultStore().add(
            visit, visited.extraction.usesOtherPages ? std::nullopt : m_runState->basisOf(visit, stored), visited);
    deliver(arrival, std::move(visited), result, doubt.has_value());
}

void VisitMaker::processPieces(const Arrival &arrival, const LargeDocument &document, const std::string &url)
{
    const Visit &visit = arrival.visit;
    m_visitor.noteData(visit);
    if (arrival.isFirstOfTemplate)
        m_dispatcher.releaseTemplateOf(visit);
    if (!m_dispatcher.claim(visit, url))
        return deliverRepeat(arrival, url);
    const int64_t retrieved = arrival.page.stored ? arrival.page.stored->retrieved : QDateTime::currentSecsSinceEpoch();
    const auto run = [&](const Source &source, const Piece &piece) {
        return runSteps(visit, source, m_runState ? &m_runState->pages() : nullptr, &piece);
    };
    const std::scoped_lock lock(m_largeDocument);
    Result<Extraction> last = document.read(run, [&](Extraction found) {
        VisitReport visitReport = visitReportOf(visit, arrival.page);
        visitReport.kind = VisitReport::Kind::Piece;
        visitReport.visited = {url, retrieved, std::move(found)};
        if (m_runState)
            visitReport.result = m_runState->resultStore().addPiece(visit, visitReport.visited);
        if (!m_stop)
            m_hooks.deliver(visit, std::move(visitReport));
    });
    if (!last)
        return miss(visit, last.error(), arrival.page);
    Visited visited{url, retrieved, std::move(*last)};
    const int64_t result = m_runState ? m_runState->resultStore().add(visit, {}, visited) : 0;
    deliver(arrival, std::move(visited), result);
}

/// Gets a document that an extractor needs, and waits.
DownloadPtr VisitMaker::fetchNow(const Request &request, PageArchive *pages)
{
    // The state would lend a file to a page from the network.
    if (Failure refusal = whyNotLedTo(request))
        return failedDownload(request.url, std::move(*refusal));
    const auto promise = std::make_shared<std::promise<ArchivedDownload>>();
    std::future<ArchivedDownload> future = promise->get_future();
    if (pages)
        pages->load({m_plan.harvesting->neededTemplate, request, request.form ? digestOf(*request.form) : Digest()},
                    false, [promise](ArchivedDownload fetched) { promise->set_value(std::move(fetched)); });
    else
        m_loader.load(request, [promise](const DownloadPtr &download) { promise->set_value({download}); });
    if (!waitFor(future, m_stop))
        return failedDownload(request.url, runWasStopped());
    ArchivedDownload fetched = future.get();
    if (!pages)
        return fetched.download;
    pages->settle(fetched);
    return pages->withBody(fetched);
}

/// Further pages go through `pages`, if it is given.
Extraction VisitMaker::runSteps(const Visit &visit, const Source &source, PageArchive *pages, const Piece *piece)
{
    std::vector<ArchivedDownload> unsettled;
    const auto loadInline = [&, history = Digest()](Visit called) mutable {
        const Template &reader = m_plan.templates[called.templateIndex];
        called.request.wanted = reader.wanted;
        called.request.expired = m_tokens.expired();
        const auto load = [&, before = history] {
            history = before;
            return pages ? pages->loadInline(called, visit, history, m_stop, reader.remembers ? &unsettled : nullptr)
                         : m_loader.loadAgain(called.request, m_stop);
        };
        return m_tokens.renewedIfRefused(load(), load);
    };
    const auto remember = [&](const std::string &name, const std::string &value, const Visit &own) {
        return m_tokens.remember(name, value, own, visit);
    };
    Extraction extraction = m_visitor.run(visit, source, loadInline,
                                          {.notesOrigins = m_hooks.notesOrigins && !piece,
                                           .fetch = [&](const Request &request) { return fetchNow(request, pages); },
                                           .piece = piece,
                                           .remember = remember,
                                           .remembered = m_options.http.remembered.get(),
                                           .reconciler = &m_reconciler});
    if (m_plan.templates[visit.templateIndex].mayRemember)
        m_tokens.conceal(extraction);
    for (ArchivedDownload &page : unsettled)
        settleConcealed(std::move(page), true);
    return extraction;
}

void VisitMaker::miss(const Visit &visit, const Failure &cause, const ArchivedDownload &page)
{
    if (m_stop)
        return;
    VisitReport visitReport = visitReportOf(visit, page);
    if (cause) {
        visitReport.fail(failedPage(m_plan, visit, *cause));
        visitReport.isOfOtherType =
            cause->reason == reason::unreadable && page.download
            && isOfOtherType(m_runState ? *m_runState->pages().withBody(page, true) : *page.download);
    } else {
        visitReport.kind = VisitReport::Kind::LeftOut;
        visitReport.visited.extraction.leftOut = 1;
    }
    m_hooks.deliver(visit, std::move(visitReport));
}

Result<std::vector<Visit>> VisitMaker::rehearse(Visit visit)
{
    visit.request.wanted = m_plan.templates[visit.templateIndex].wanted;
    const bool isRendered = m_engines.engineOf(visit) == Engine::Browser;
    const DownloadPtr download = isRendered ? nullptr : m_loader.loadAgain(visit.request, m_stop);
    const Visitor::Opened opened = m_stop ? Visitor::Opened() : m_visitor.open(visit, download);
    if (!opened)
        return std::vector<Visit>();
    if (!*opened)
        return opened->error();
    Extraction extraction = runSteps(visit, **opened, nullptr);
    if (const Problem *cause = m_logIn.failureIn(extraction))
        return Error{cause->message};
    return std::move(extraction.visits);
}

} // namespace sowl
