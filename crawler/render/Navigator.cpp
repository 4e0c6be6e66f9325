#include "crawler/render/Navigator.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Stop.h"
#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

#include <QRegularExpression>

namespace sowl {
namespace {

using Clock = std::chrono::steady_clock;
using enum Rendering::Fault;

constexpr int mostAttemptsForVerdicts = 5;
/// Chromium's parser makes deeper elements siblings.
constexpr size_t deepestOfChromium = 512;

bool isHtml(const Rendering &rendering)
{
    return isOneOf(rendering.mediaType, {"text/html", "application/xhtml+xml"});
}

/// Chromium makes a page of JSON or a feed that is called HTML. Only the answer's bytes can tell it from a real one.
bool mayBeData(const Document &document)
{
    NodeId node = 1;
    while (node < document.size()
           && (document.kind(node) == Document::Kind::Comment || document.is(node, "html") || document.is(node, "head")
               || document.is(node, "body")))
        ++node;
    if (node == document.size())
        return false;
    if (document.isElement(node)) {
        const std::string_view name = document.name(node);
        return isOneOf(name.substr(name.find(':') + 1), {"rss", "feed", "rdf"});
    }
    const std::string_view text = trimmed(document.data(node));
    return text.starts_with('{') || text.starts_with('[');
}

Rendering notShown(std::string_view type)
{
    return {NoPage,
            Tr::tr("the browser was led to a document of type %1; read such a one by its address, or with the static "
                   "engine")
                .arg(toQt(type)),
            reason::unreadable};
}

std::string originAndEncodingOf(const Page &page)
{
    return originOf(page.url()) + ' ' + page.encoding();
}

size_t depthOf(const Document &document)
{
    std::vector<NodeId> ends;
    size_t depth = 0;
    for (NodeId node = 1; node < document.size(); ++node) {
        while (!ends.empty() && ends.back() <= node)
            ends.pop_back();
        if (document.isElement(node))
            ends.push_back(document.end(node));
        depth = std::max(depth, ends.size());
    }
    return depth;
}

/// For the page that the browser shows, from the static engine.
Request requestFor(const Page &page)
{
    return {.url = std::string(withoutFragment(page.url())), .ledFrom = leaderOf(page.url())};
}

} // namespace

Tab &Navigator::tab()
{
    if (!m_tab) {
        TabOptions options = m_browsing.options;
        options.requestFilter = m_browsing.loader.requestFilter();
        m_tab = m_browsing.browser.openTab(options);
    }
    return *m_tab;
}

Result<Page> Navigator::parse(const Download &download) const
{
    const TabOptions &options = m_browsing.options;
    return Page::parse(download.body, download.contentType, download.url, options.encoding,
                       options.http.limits.nesting);
}

Failure Navigator::await(const Admission &verdict) const
{
    return waitFor(verdict.future(), stop()) ? verdict.refusal() : Error();
}

/// Waits a moment if it is not this tab's turn.
bool Navigator::takeTurn(const std::string &origin)
{
    Pace &pace = m_browsing.loader.pace();
    Clock::time_point later = Clock::now() + stopInterval;
    std::unique_lock lock(m_browsing.mutex);
    if (m_browsing.busyOrigins.count(origin) < pace.mostAtOnce(origin)) {
        const auto turn = pace.takeTurn(origin, Clock::now());
        if (!turn) {
            m_browsing.busyOrigins.insert(origin);
            return true;
        }
        later = *turn;
    }
    lock.unlock();
    sleepUntil(later, stop());
    return false;
}

/// Does what may make a request of the current page's host when that host's pace allows, and tells it the outcome.
Rendering Navigator::inTurn(const std::function<Rendering()> &work, Failures &failures)
{
    m_pause.reset();
    if (!isWebUrl(m_url))
        return work();
    const std::string origin = originOf(m_url);
    Pace &pace = m_browsing.loader.pace();
    if (const Failure cause = pace.whyGivenUp(origin))
        return Rendering::failed(*cause);
    while (!takeTurn(origin)) {
        if (isStopped())
            return {Failed};
    }
    const Clock::time_point start = Clock::now();
    Rendering rendering = work();
    if (rendering.attempt) {
        rendering.attempt->start = start;
        m_pause = pace.note(origin, *rendering.attempt, failures);
        // A load that timed out is not repeated, since it would block a tab as long again.
        if (rendering.attempt->end == Attempt::End::TimedOut)
            m_pause.reset();
    }
    pace.endTurn(origin);
    const std::scoped_lock lock(m_browsing.mutex);
    assert(m_browsing.busyOrigins.contains(origin));
    m_browsing.busyOrigins.erase(m_browsing.busyOrigins.find(origin));
    return rendering;
}

bool Navigator::mayTryAgain(const Rendering &rendering, int attempt) const
{
    if (rendering.awaited && attempt < mostAttemptsForVerdicts)
        std::ignore = await(*rendering.awaited); // The next attempt meets a refusal itself.
    else if (rendering.fault == Failed && m_pause)
        sleepUntil(Clock::now() + *m_pause, stop());
    else
        return false;
    return !isStopped();
}

Rendering Navigator::load(const Request &request, const DownloadPtr &answer)
{
    m_url = request.url;
    m_loaded = {.mayBeRepeated = !request.form};
    if (const Failure refusal =
            await(m_browsing.loader.requestFilter()->ask(request, BrowserRequestFilter::Purpose::Page))) {
        if (refusal->reason == reason::robots)
            m_browsing.loader.uncountPage();
        return Rendering::failed(*refusal);
    }
    if (answer)
        return show(answer, request.fragment);
    // Chromium cannot be told an encoding, and a form must not be posted twice to find out whether it needs to be.
    if (request.form && !m_browsing.options.encoding.empty())
        return reread(request, {});
    Rendering rendering = loadWhole(request);
    if (const Failure cause = whyTooDeep(request, rendering))
        return Rendering::failed(*cause);
    bool isDoubtful = rendering.fault == NoPage;
    if (rendering.snapshot)
        isDoubtful = !isHtml(rendering) || mayBeData(rendering.snapshot->page.document()) || mayBeMisread(rendering);
    return checked(isDoubtful && !request.form ? reread(request, std::move(rendering)) : std::move(rendering));
}

/// Loads the page again while one of its own requests fails, unless that one has outlasted the attempts before.
Rendering Navigator::loadWhole(const Request &request)
{
    static const QRegularExpression timeOrChance(QStringLiteral(R"(\d{9,})"));
    const HttpOptions &http = m_browsing.options.http;
    for (int round = 1;; ++round) {
        Rendering rendering;
        Failures failures;
        for (int attempt = 1; attempt == 1 || mayTryAgain(rendering, attempt - 1); ++attempt)
            rendering = inTurn([&] { return tab().load(request); }, failures);
        if (rendering.loss == Rendering::Loss::None || request.form || isStopped())
            return rendering;
        const QString loss = QString(rendering.failedRequest).remove(timeOrChance);
        std::unique_lock lock(m_browsing.mutex);
        if (round >= http.attempts || m_browsing.lastingLosses.contains(loss)) {
            m_browsing.lastingLosses.insert(loss);
            return rendering;
        }
        lock.unlock();
        sleepUntil(Clock::now() + pauseAfterFailures(round, http.firstRetryPause, 4 * http.firstRetryPause), stop());
    }
}

/// Only the static engine's parser can tell the depth of a page that Chromium has flattened.
Failure Navigator::whyTooDeep(const Request &request, const Rendering &rendering)
{
    if (!rendering.snapshot || request.form || depthOf(rendering.snapshot->page.document()) < deepestOfChromium)
        return {};
    const DownloadPtr download = m_browsing.loader.loadAgain(requestFor(rendering.snapshot->page), stop());
    if (!download || download->failure)
        return {};
    const auto page = parse(*download);
    return !page && page.error().reason == reason::nesting ? Failure(page.error()) : Failure();
}

/// Chromium knows nothing of the setting, and guesses where a page declares nothing.
bool Navigator::mayBeMisread(const Rendering &rendering) const
{
    const Page &page = rendering.snapshot->page;
    if (page.document().isAscii())
        return false;
    if (!m_browsing.options.encoding.empty())
        return page.encoding() != encodingNamed(m_browsing.options.encoding);
    const std::scoped_lock lock(m_browsing.mutex);
    return !rendering.declaresEncoding && page.encoding() != encodingNamed("utf-8")
           && !m_browsing.agreedEncodings.contains(originAndEncodingOf(page));
}

Rendering Navigator::reread(const Request &request, Rendering rendering)
{
    const Request again = rendering.snapshot ? requestFor(rendering.snapshot->page) : request;
    const DownloadPtr download = m_browsing.loader.loadAgain(again, stop());
    if (!download)
        return {Failed};
    if (!isHtml(rendering) || download->failure
        || kindOf(mediaTypeOf(download->body, download->contentType, download->url)) != DocumentKind::Html)
        return show(download, request.fragment);
    if (std::ranges::all_of(download->body, isAscii))
        return rendering;
    if (decodePage(download->body, m_browsing.options.encoding, download->contentType).encoding
        != rendering.snapshot->page.encoding())
        return show(download, request.fragment);
    const std::scoped_lock lock(m_browsing.mutex);
    m_browsing.agreedEncodings.insert(originAndEncodingOf(rendering.snapshot->page));
    return rendering;
}

Rendering Navigator::show(const DownloadPtr &download, const std::string &fragment)
{
    if (download->failure)
        return Rendering::failed(*download->failure);
    if (const std::string type = mediaTypeOf(download->body, download->contentType, download->url);
        kindOf(type) != DocumentKind::Html) {
        m_otherDocument = download;
        return notShown(type);
    }
    const auto page = parse(*download);
    if (!page)
        return {NoPage, page.error().message, page.error().reason};
    m_loaded.download = download;
    return checked(tab().show(download->url + fragment, download->body, page->encoding()));
}

Rendering Navigator::checked(Rendering rendering)
{
    if (!rendering.snapshot)
        return rendering;
    m_url = rendering.snapshot->page.url();
    if (!isHtml(rendering))
        return notShown(rendering.mediaType);
    if (const size_t most = m_browsing.options.http.limits.nesting; depthOf(rendering.snapshot->page.document()) > most)
        return {Failed, Tr::tr("the page nests more than %1 elements (--max-nesting)").arg(most), reason::nesting};
    if (m_loaded.documentId.empty())
        m_loaded.documentId = rendering.snapshot->documentId;
    if (rendering.snapshot->page.hasMisfitBytes() && rendering.snapshot->documentId == m_loaded.documentId)
        checkMisfits(rendering.snapshot->page);
    return rendering;
}

/// Chromium shows U+FFFD for misfit bytes and where a page states it, so only the page's bytes can tell.
void Navigator::checkMisfits(Page &page)
{
    if (!m_loaded.download && std::exchange(m_loaded.mayBeRepeated, false))
        m_loaded.download = m_browsing.loader.loadAgain(requestFor(page), stop());
    const DownloadPtr &download = m_loaded.download;
    if (!download || download->failure)
        return;
    const auto source = parse(*download);
    if (!source || source->hasMisfitBytes())
        return;
    page = Page(page.document(), page.url(), page.encoding());
    if (htmlOfPage(source->document()).find(replacementCharacter) == std::string::npos)
        page.remark(Tr::tr("a script wrote U+FFFD, which may stand for bytes that it could not decode"));
}

Rendering Navigator::goBack(int steps)
{
    Failures failures;
    return checked(inTurn([&] { return tab().goBack(steps); }, failures));
}

Rendering Navigator::perform(const UserEvent &event, NodeId node, Failures &failures)
{
    using enum UserEvent::Kind;
    Clock::time_point deadline;
    const auto act = [&] {
        deadline = Clock::now() + m_browsing.options.http.timeout;
        return tab().perform(event, node, event.until.has_value());
    };
    m_pause.reset();
    Rendering rendering =
        event.kind == Wait || event.kind == Hover || event.kind == Type ? act() : inTurn(act, failures);
    if (!event.until)
        return checked(std::move(rendering));

    while (rendering.snapshot) {
        // What matched before the event took effect is not what is waited for.
        const bool hasBegun = !rendering.isBusy || rendering.hasChanged || event.kind == Wait;
        if (hasBegun && !event.until->select(rendering.snapshot->page, {}).empty())
            break;
        if (Clock::now() > deadline || isStopped())
            return {Failed, Tr::tr("nothing matched %1 in time").arg(event.untilText), reason::timeout};
        sleepUntil(Clock::now() + std::chrono::milliseconds(50), stop());
        rendering = tab().perform({Wait}, 0, true);
        if (rendering.fault == Failed && rendering.attempt && rendering.attempt->end != Attempt::End::TimedOut)
            m_pause = m_browsing.loader.pace().note(originOf(m_url), *rendering.attempt, failures);
    }
    return checked(std::move(rendering));
}

} // namespace sowl
