#include "crawler/run/Visitor.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Strings.h"
#include "crawler/base/Url.h"
#include "crawler/extract/HarvestedPage.h"
#include "crawler/extract/NextPages.h"
#include "crawler/run/LogIn.h"
#include "crawler/run/SitemapStart.h"
#include "ontology/Ascii.h"
#include "ontology/Ranges.h"

namespace sowl {
namespace {

Source emptyPageAt(const std::string &url)
{
    return {std::make_shared<Page>(DocumentBuilder().finish(false), url)};
}

/// A page that was counted up to may not be there.
bool isPastEndOfList(const Visit &visit, const Download &download)
{
    if (!isCounted(visit))
        return false;
    const bool isAllRead = visit.paging->total > 0 && visit.paging->rowCount >= visit.paging->total;
    if (download.failure)
        return download.failure->reason == reason::notFound
               || (isAllRead && download.failure->reason == reason::status);
    return trimmed(download.body).empty();
}

ViewPtr copyOf(const View &view)
{
    return std::make_shared<View>(View{view.snapshot.copy(), view.hasScripts, view.log, view.remark});
}

} // namespace

Visitor::Visitor(const Plan &plan, const CrawlOptions &options, EngineChoice &engines, Loader &loader,
                 const std::atomic<bool> &stop, std::function<void(Problem)> report)
    : m_plan(plan), m_engines(engines), m_loader(loader), m_isOffline(options.isOffline), m_limits(options.http.limits),
      m_stop(stop), m_report(std::move(report))
{
    if (options.browser)
        m_browsing.emplace(*options.browser, loader, TabOptions{options.http, plan.encoding, plan.hasScripts, &stop});
}

void Visitor::keepAnswersIn(AnswerStore &store)
{
    if (m_browsing)
        m_browsing->fetcher.keepIn(store);
}

Visitor::Opened Visitor::open(const Visit &visit, const DownloadPtr &download)
{
    if (download)
        return download->isOverLimit ? Opened() : read(visit, download);
    if (visit.isClick())
        return click(visit);
    if (!m_plan.templates[visit.templateIndex].actsOnPage)
        return renewingTokens([&] { return renderOnce(visit); });
    return m_loader.admitPage() ? renewingTokens([&] { return render(visit); }) : Opened();
}

Visitor::Opened Visitor::openNow(const Visit &visit, const LoadInline &load)
{
    if (Failure failure = whyTooFar(visit, m_limits.chain))
        return *failure;
    if (visit.isClick())
        return click(visit);
    // After a log-in, a page that was loaded before it may look different.
    if (visit.request.form || m_plan.templates[visit.templateIndex].actsOnPage) {
        m_loader.forget();
        const std::scoped_lock lock(m_mutex);
        m_cache.clear();
    }
    if (!m_loader.admitPage())
        return {};
    if (m_engines.engineOf(visit) == Engine::Browser)
        return renewingTokens([&] { return render(visit); });
    const DownloadPtr download = load(visit);
    return download ? Opened(read(visit, download)) : Opened();
}

Result<Source> Visitor::read(const Visit &visit, const DownloadPtr &download)
{
    if (isPastEndOfList(visit, *download))
        return emptyPageAt(visit.request.url);
    // A harvest decides what a failure of its second try means.
    if (Failure failure = download->failure; failure && visit.request.wanted != Wanted::RdfAlone) {
        if (download->url != visit.request.url)
            failure->message =
                Tr::tr("%1 (redirected to %2)").arg(failure->message, toQt(withoutCredentials(download->url)));
        return *failure;
    }
    // The answer to a log-in may be of any type.
    if (m_plan.templates[visit.templateIndex].steps.empty()) {
        if (asksForPasswordAgain(visit.request, *download, m_plan.encoding))
            return Error{Tr::tr("the log-in is answered with its own form again; is the password wrong?"), 0,
                         reason::unexpectedPage};
        return emptyPageAt(download->url);
    }
    if (auto sitemap = openSitemap(m_plan, visit, *download, m_limits))
        return std::move(*sitemap);
    if (m_engines.ofTemplate(visit.templateIndex) == Engine::Browser && !isNeverRendered(visit)
        && kindOf(mediaTypeOf(download->body, download->contentType, download->url)) == DocumentKind::Html)
        return render(visit, download);
    auto page = pageFor(m_plan.templates[visit.templateIndex], download, m_plan.encoding, &m_stop, m_limits.nesting);
    if (!page)
        return page.error();
    return chooseEngine(visit, download, {std::make_shared<Page>(std::move(*page))});
}

Findings Visitor::rehearse(const Visit &visit, const Source &source) const
{
    Findings findings;
    extract(m_plan, visit, source, {.findings = &findings, .stop = &m_stop});
    std::ranges::sort(findings.values);
    return findings;
}

Result<Source> Visitor::chooseEngine(const Visit &visit, const DownloadPtr &download, Source downloaded)
{
    const size_t index = visit.templateIndex;
    const Template &current = m_plan.templates[index];
    if (!m_browsing || current.engine != Engine::Auto || isNeverRendered(visit))
        return downloaded;
    if (downloaded.page->kind() != DocumentKind::Html) {
        m_engines.noteData(index);
        return downloaded;
    }
    const bool mayDecide = !visit.request.form && !m_isOffline;
    const bool isFirst = mayDecide && m_engines.ofTemplate(index) == Engine::Auto;
    const Document &document = downloaded.page->document();
    const auto trial = mayDecide ? m_trials.begin(index, document) : nullptr;
    if (m_engines.ofTemplate(index) == Engine::Browser)
        return render(visit, download);
    const bool isFramed =
        isFirst && !(document.elementsNamed("iframe").empty() && document.elementsNamed("frame").empty());
    const bool mayClick = current.paginates && !visit.paging;
    const Findings found = trial || isFramed || mayClick ? rehearse(visit, downloaded) : Findings();
    if (found.needsClick) {
        if (isFirst)
            m_engines.chooseBrowser(index);
        return render(visit, download);
    }
    std::optional<Result<Source>> rendered;
    if (found.turnsByForm && !m_isOffline && !document.elementsNamed("script").empty())
        rendered = tryTurn(visit, download, downloaded, found);
    if (rendered)
        return *rendered;
    if (trial || (isFramed && found.values.empty()))
        rendered = tryInBrowser(visit, download, found, trial.get());
    if (isFirst)
        m_engines.chooseIfOpen(index, Engine::Static);
    return rendered.value_or(downloaded);
}

/// Gives nothing if the download is what should be read. `found` is what that gives.
std::optional<Result<Source>> Visitor::tryInBrowser(const Visit &visit, const DownloadPtr &download,
                                                    const Findings &found, ScriptTrials::Trial *trial)
{
    const size_t index = visit.templateIndex;
    const auto warn = [&](const QString &message, std::string_view why) {
        m_report(
            {Problem::Severity::Warning, message, childPath("/templates", index), visit.request.url, std::string(why)});
    };
    Result<Source> rendered = render(visit, download);
    const std::vector<Mishap> mishaps =
        rendered && rendered->view ? rendered->view->log.mishaps : std::vector<Mishap>();
    const bool isUnsure =
        !rendered || std::ranges::any_of(mishaps, [](const Mishap &one) { return one.isOwnRequest && one.mayPass; });
    const std::vector<Digest> values = rendered ? rehearse(visit, *rendered).values : std::vector<Digest>();
    if ((isUnsure && m_engines.wasInBrowser(index)) || !std::ranges::includes(found.values, values)) {
        m_engines.chooseBrowser(index);
        return rendered;
    }
    if (!rendered) {
        if (!m_stop)
            warn(Tr::tr("the template %1 goes on without scripts, since the browser failed: %2")
                     .arg(quote(m_plan.templates[index].name), rendered.error().message),
                 reason::unsure);
        return {};
    }
    // A page whose scripts have failed shows nothing of what they would add.
    if (trial && (std::ranges::any_of(mishaps, &Mishap::isOwnRequest) || found.values.empty()))
        trial->leaveOpen();
    if (!mishaps.empty() && values.size() == found.values.size())
        return rendered;
    for (const Mishap &mishap : mishaps) {
        if (mishap.weight != Mishap::Weight::Slight)
            warn(mishap.message, {});
    }
    return {};
}

std::optional<Findings> Visitor::secondPageOf(const Visit &visit, const Source &first)
{
    const std::vector<Visit> visits = extract(m_plan, visit, first, {.stop = &m_stop}).visits;
    const Visit *next = findIf(visits, [](const Visit &one) { return one.paging != nullptr; });
    if (next && next->isClick()) {
        const Opened second = click(*next, false);
        return second && *second ? std::optional(rehearse(*next, **second)) : std::nullopt;
    }
    const DownloadPtr answer = next ? m_loader.loadAgain(next->request, m_stop) : nullptr;
    Result<Page> page = answer && !answer->failure ? pageFor(m_plan.templates[visit.templateIndex], answer,
                                                             m_plan.encoding, &m_stop, m_limits.nesting)
                                                   : Error();
    return page ? std::optional(rehearse(*next, {std::make_shared<Page>(std::move(*page))})) : std::nullopt;
}

/// Gives nothing if the pager's form gives the same second page as a click in the browser.
std::optional<Result<Source>> Visitor::tryTurn(const Visit &visit, const DownloadPtr &download,
                                               const Source &downloaded, const Findings &found)
{
    const size_t index = visit.templateIndex;
    std::unique_lock lock(m_turnMutex);
    if (m_turnedByForms.contains(index))
        return {};
    if (m_engines.ofTemplate(index) == Engine::Browser) {
        lock.unlock();
        return render(visit, download);
    }
    const Result<Source> rendered = render(visit, download);
    // Without a browser, the form is the only way.
    const std::optional<Findings> clicked = rendered ? secondPageOf(visit, *rendered) : std::nullopt;
    const std::optional<Findings> posted = rendered ? secondPageOf(visit, downloaded) : std::nullopt;
    if (!rendered || (clicked && posted && clicked->values == posted->values)) {
        m_turnedByForms.insert(index);
        return {};
    }
    m_engines.chooseBrowser(index);
    // The server may keep the list's place, which these turns have moved.
    Result<Source> anew = render(visit);
    if (anew && !std::ranges::includes(rehearse(visit, *anew).values, found.values))
        m_report({Problem::Severity::Warning,
                  Tr::tr("the list does not begin again after its pager was tried; set the template's engine"),
                  childPath("/templates", index), visit.request.url, std::string(reason::unsure)});
    return anew;
}

std::shared_ptr<Session> Visitor::sessionFor(const Visit &visit, const DownloadPtr &answer)
{
    const Template &current = m_plan.templates[visit.templateIndex];
    // Those who only read a page share it, whoever comes first.
    const std::string name = withoutCredentials(visit.request.address()) + ' ' + visit.formIdentity.hex()
                             + (current.actsOnPage ? current.name + ' ' + visit.individual : "");
    const auto reading = [this, plain = Visit{visit.templateIndex, visit.request}](const Snapshot &snapshot) {
        std::vector<Digest> values = rehearse(plain, {std::make_shared<Page>(snapshot.copy().page)}).values;
        sortUnique(values);
        return values;
    };
    return std::make_shared<Session>(*m_browsing, Session::Purpose{visit.request, name, &current, reading, answer});
}

Result<Source> Visitor::render(const Visit &visit, const DownloadPtr &answer)
{
    if (!m_browsing)
        return Error{Tr::tr("there is no browser")};
    auto session = sessionFor(visit, answer);
    const Result<ViewPtr> view = session->load(m_plan.templates[visit.templateIndex].steps.empty());
    if (const DownloadPtr &document = session->otherDocument(); !view && document) {
        auto page =
            pageFor(m_plan.templates[visit.templateIndex], document, m_plan.encoding, &m_stop, m_limits.nesting);
        return page ? Result<Source>(Source{std::make_shared<Page>(std::move(*page))}) : page.error();
    }
    if (!view && !isPastEndOfList(visit, {.failure = view.error()}))
        return view.error();
    return view && *view ? Source::of(std::move(session), *view) : emptyPageAt(visit.request.url);
}

Visitor::Opened Visitor::renewingTokens(const std::function<Opened()> &load)
{
    if (!m_tokens)
        return load();
    Opened opened;
    m_tokens->loadUntilAccepted([&] {
        opened = load();
        return opened && !*opened && opened->error().reason == reason::credentials;
    });
    return opened;
}

/// Shares a page between those who only read it.
Visitor::Opened Visitor::renderOnce(const Visit &visit)
{
    const Request &request = visit.request;
    const std::string form = request.form ? ' ' + std::to_string(request.turn) + *request.form : "";
    const std::string plainKey = request.url + form;
    std::unique_lock lock(m_mutex);
    // Only a script can make something of a fragment.
    const auto keyNow = [&] { return m_scripted.contains(plainKey) ? request.address() + form : plainKey; };
    m_rendered.wait(lock, [&] { return !m_rendering.contains(keyNow()); });
    const std::string key = keyNow();
    auto cached = m_cache.find(key);
    if (cached && cached->hasScripts && key == plainKey && !request.fragment.empty())
        cached = nullptr;
    if (cached)
        return Source::of(sessionFor(visit), copyOf(*cached));
    if (!m_loader.admitPage())
        return {};
    m_rendering.insert(key);
    lock.unlock();

    Result<Source> source = render(visit);
    const ViewPtr copy = source && source->view ? copyOf(*source->view) : nullptr;
    lock.lock();
    if (copy && copy->hasScripts && !request.fragment.empty())
        m_scripted.insert(plainKey);
    if (copy)
        m_cache.add(keyNow(), copy, copy->snapshot.page.document().byteSize());
    m_rendering.erase(key);
    m_rendered.notify_all();
    return source;
}

Visitor::Opened Visitor::click(const Visit &visit, bool countsPage)
{
    const auto &[session, view, target] = *visit.paging->click;
    if (m_loader.isAtLimit())
        return {};
    const Session::Effect effect = session->act(view, target, std::get<Paginate>(visit.paging->step->action).turn);
    if (!effect.view)
        return effect.failure.isEmpty() ? Opened() : Error{effect.failure, 0, effect.reason};
    if (countsPage && effect.view->place == view->place && effect.view->hasChanged)
        m_loader.countPage();
    view->beforeTurn = effect.before->beforeTurn = nullptr;
    effect.view->beforeTurn = effect.before;
    return Source::of(session, effect.view);
}

Extraction Visitor::run(const Visit &visit, const Source &source, const LoadInline &load, ExtractionHooks hooks)
{
    const Template &current = m_plan.templates[visit.templateIndex];
    if (auto listed = hooks.piece ? std::nullopt : followSitemap(m_plan, visit, *source.page))
        return std::move(*listed);
    std::unique_lock session(m_sessionMutex, std::defer_lock);
    if (current.hasInlineCalls)
        session.lock();
    std::unique_ptr<Tab> sandbox;
    size_t leftOut = 0;
    hooks.loadNow = [&](const Visit &next) {
        Opened opened = openNow(next, load);
        leftOut += opened ? 0 : 1;
        return opened;
    };
    hooks.stop = &m_stop;
    hooks.notesTraits = true;
    if (m_browsing)
        hooks.sandbox = [&]() -> Tab & {
            if (!sandbox)
                sandbox = m_browsing->browser.openSandbox(m_browsing->options);
            return *sandbox;
        };
    Extraction extraction = extract(m_plan, visit, source, hooks);
    extraction.leftOut += leftOut;
    if (current.actsOnPage)
        m_loader.forget();
    return extraction;
}

} // namespace sowl
