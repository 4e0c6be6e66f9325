#include "browser/chromium/ChromiumTab.h"

#include "browser/chromium/Picture.h"
#include "browser/chromium/ScenarioScript.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"

namespace sowl {
namespace {

using namespace std::chrono_literals;
using enum Rendering::Fault;

constexpr auto longestReply = 3s;
constexpr auto longestUnrest = 5s;
constexpr auto longestPatience = 10s;
constexpr auto longestScript = 10s;
constexpr int mostIdleSteps = 20;
constexpr int mostRewinds = 200;
constexpr auto glance = 500ms;
/// Requests that follow each other more closely are one chain.
constexpr auto longestLink = 200ms;

std::vector<std::string> textsIn(const Json &list)
{
    std::vector<std::string> texts;
    for (const Json &item : list) {
        if (item.is_string())
            texts.push_back(item);
    }
    return texts;
}

QString faultOfAction(const std::string &name, const UserEvent &event)
{
    if (name == "noField")
        return event.kind == UserEvent::Kind::Type ? Tr::tr("this is no field to type in")
                                                   : Tr::tr("this is no list to choose from");
    if (name == "noOption")
        return Tr::tr("the list has no option \"%1\"").arg(toQt(event.text));
    return Tr::tr("this is in no form");
}

} // namespace

ChromiumTab::Parts::Parts(std::unique_ptr<PageSession> taken, Traffic *traffic, bool loadsImages)
    : page(std::move(taken))
{
    if (traffic)
        interception.emplace(*page, *traffic, loadsImages);
}

ChromiumTab::ChromiumTab(Chromium &browser, TabOptions options, Traffic *traffic)
    : m_browser(browser), m_options(std::move(options)), m_traffic(traffic)
{
}

ChromiumTab::~ChromiumTab()
{
    release();
}

/// A page that hangs, or hangs as it is left, must not cost the next one.
void ChromiumTab::retire()
{
    if (std::exchange(m_mayGoOn, false) && page().isSound())
        m_parts->trees.order("retire", {}, Clock::now() + longestReply);
    m_hasActed = false;
}

void ChromiumTab::release()
{
    if (!m_parts)
        return;
    m_parts->interception.reset();
    m_parts->input.withdraw();
    retire();
    m_browser.giveBack(std::move(m_parts->page), !m_traffic);
    m_parts.reset();
}

Failure ChromiumTab::takePage()
{
    release();
    for (;;) {
        Result<std::unique_ptr<PageSession>> taken = m_browser.takePage(m_options, !m_traffic);
        if (!taken)
            return taken.error();
        PageSession &candidate = **taken;
        const bool isNew = candidate.documentCount() == 0;
        candidate.setUser(*m_options.stop);
        candidate.pump(Clock::now());
        if (!candidate.isSound() && !isNew && !*m_options.stop)
            continue;
        m_parts.emplace(std::move(*taken), m_traffic, m_options.loadsImages);
        return {};
    }
}

Rendering ChromiumTab::loss()
{
    const bool hasCrashed = page().hasCrashed();
    const bool wasTooLarge = hasCrashed && page().process().hasJustEndedPage();
    page().giveUp();
    release();
    if (wasTooLarge)
        return {Failed,
                Tr::tr("the page took more than %1 MB of memory (--max-page-memory)")
                    .arg(m_options.http.limits.pageMemory >> 20),
                reason::pageMemory};
    if (hasCrashed)
        return {Failed, Tr::tr("the browser's page crashed"), reason::other};
    const double seconds = double(m_options.http.timeout.count()) / 1000;
    return {Failed, Tr::tr("the page was not ready in the browser after %1 s").arg(seconds), reason::timeout};
}

Rendering ChromiumTab::navigate(const std::string &address, bool mayBeBusy)
{
    return settle({page().ask("Page.navigate", {{"url", address}}), mayBeBusy});
}

Rendering ChromiumTab::load(const std::string &address)
{
    // A page that is loaded anew keeps its `sessionStorage`.
    if (m_parts)
        retire();
    if (const Failure failure = m_parts && page().isSound() ? Failure() : takePage())
        return Rendering::failed(*failure);
    page().process().cookies().giveToBrowser();
    // From the same address, only the fragment would change.
    if (address != withoutFragment(address)) {
        const int before = page().documentCount();
        const Clock::time_point deadline = limit();
        page().call("Page.navigate", {{"url", "about:blank"}}, deadline);
        while (page().isSound() && Clock::now() < deadline
               && (page().documentCount() == before || page().isLoading(false)))
            page().pump(deadline);
    }
    page().setDrawn(false);
    page().shortenHistory();
    page().takePopUp();
    m_mayGoOn = true;
    m_documentsBeforeLoad = page().documentCount();
    return navigate(address, false);
}

void ChromiumTab::beginEvent(bool isScrolling)
{
    page().process().cookies().giveToBrowser();
    page().takePopUp();
    page().setDrawn(true);
    // A page without scripts has no watcher until something runs in its world.
    m_mayGoOn = true;
    if (!std::exchange(m_hasActed, true))
        page().send("Runtime.evaluate", {{"expression", "0"}});
    m_parts->trees.order("act", isScrolling, limit());
    m_frameDocuments = page().frameDocumentCount();
}

Rendering ChromiumTab::goBack(int steps)
{
    if (!m_parts)
        return {Failed};
    const Json history = page().call("Page.getNavigationHistory", Json::object(), limit());
    if (!history.is_object() || history["currentIndex"] < steps)
        return {Failed};
    beginEvent();
    page().expectNavigation(page().mainFrame());
    const Json &entry = history["entries"][history["currentIndex"].get<size_t>() - size_t(steps)];
    page().call("Page.navigateToHistoryEntry", {{"entryId", entry["id"]}}, limit());
    return settle({});
}

Rendering ChromiumTab::perform(const UserEvent &event, NodeId node, bool mayBeBusy)
{
    if (!m_parts)
        return {Failed};
    if (event.kind == UserEvent::Kind::Scroll && event.turnsPage)
        return event.text.empty() ? scrollOn() : rewind(event.text == scrolling::toStart.text);
    const int documents = page().documentCount();
    if (event.kind != UserEvent::Kind::Wait) {
        beginEvent();
        const std::string fault = m_parts->input.perform(event, node, limit());
        if (!page().isSound())
            return loss();
        if (fault == "gone")
            return {Gone, Tr::tr("the element keeps leaving the page")};
        if (!fault.empty())
            return {Failed, faultOfAction(fault, event)};
    }
    Rendering rendering = settle({.mayBeBusy = mayBeBusy});
    return rendering.snapshot && page().documentCount() == documents ? followPopUp(std::move(rendering), mayBeBusy)
                                                                     : std::move(rendering);
}

Rendering ChromiumTab::followPopUp(Rendering rendering, bool mayBeBusy)
{
    const std::string popUp = page().takePopUp();
    if (!isWebUrl(popUp) && !(isFileUrl(popUp) && isFileUrl(rendering.snapshot->page.url())))
        return rendering;
    // A pop-up is what the event was for only if the page itself shows nothing new.
    if (!m_hasNewContent)
        return navigate(popUp, mayBeBusy);
    rendering.remark =
        Tr::tr("an event also opened %1 in a new window, which was not read").arg(toQt(withoutCredentials(popUp)));
    return rendering;
}

/// A list that begins at its end may load earlier rows each time that its start is reached.
Rendering ChromiumTab::rewind(bool toStart)
{
    for (int step = 1;; ++step) {
        beginEvent(true);
        const bool hasMoved = m_parts->input.rewind(toStart, limit());
        Rendering rendering = settle({});
        rendering.hasScrolled = true;
        if (hasMoved && step == mostRewinds)
            rendering.remark = Tr::tr("the list does not stay at its start, so its first rows may be missing");
        if (!rendering.snapshot || !hasMoved || !toStart || step == mostRewinds)
            return rendering;
    }
}

/// Steps on until the page shows something new, so that a list which drops its rows loses none.
Rendering ChromiumTab::scrollOn()
{
    for (int step = 1;; ++step) {
        beginEvent(true);
        const bool hasMoved = m_parts->input.scrollOn(step == 1, limit());
        Rendering rendering = settle({.needsNews = hasMoved && step < mostIdleSteps});
        rendering.hasScrolled = hasMoved;
        if (rendering.fault != None || (rendering.snapshot && (m_hasNewContent || !hasMoved || step >= mostIdleSteps)))
            return rendering;
    }
}

Rendering ChromiumTab::outwait()
{
    return m_parts ? settle({.isPatient = true}) : Rendering{Failed};
}

/// Set if no page is coming.
std::optional<Rendering> ChromiumTab::refusalOf(Waiting &waiting)
{
    const bool isNavigating = waiting.navigation != 0 && !page().isAnswered(waiting.navigation);
    if (!page().isSound())
        return loss();
    if (isNavigating)
        return {};
    const std::string error =
        waiting.navigation != 0 ? textOf(page().await(std::exchange(waiting.navigation, 0), {}), "errorText") : "";
    if (m_traffic->failure() || !error.empty())
        page().process().cookies().takeFromBrowser();
    if (m_traffic->failure())
        return Rendering::failed(*m_traffic->failure());
    if (error.empty())
        return {};
    if (m_traffic->isAnsweredWithNothing())
        return Rendering{NoPage, Tr::tr("the address gave nothing, and no page"), reason::unreadable};
    if (error.ends_with("TOO_MANY_REDIRECTS"))
        return Rendering::failed(tooManyRedirects(m_options.http.limits.redirects));
    return Rendering{Failed, Tr::tr("the browser did not show the page: %1").arg(toQt(error)), reason::unreadable};
}

Rendering ChromiumTab::settle(Waiting waiting)
{
    const Clock::time_point start = Clock::now();
    const int firstDocument = page().documentCount();
    const bool needsDocument = waiting.navigation != 0;
    Clock::time_point loadedAt = start;
    Clock::time_point nextLook = start;
    for (auto pause = 10ms;; page().pump(std::max(nextLook, Clock::now() + 10ms))) {
        if (std::optional<Rendering> refusal = refusalOf(waiting))
            return std::move(*refusal);
        const Clock::time_point now = Clock::now();
        const Clock::duration patience = waiting.isPatient ? longestPatience : 0s;
        const Clock::time_point deadline = start + m_options.http.timeout + m_traffic->waited() + patience;
        const bool isLate = now >= deadline && !m_traffic->awaitsAnswerSince(deadline);
        if (waiting.navigation != 0 || (needsDocument && page().documentCount() == firstDocument)) {
            if (isLate)
                return loss();
            continue;
        }
        if (now > start + glance)
            page().setDrawn(true);
        if (page().isLoading(false))
            loadedAt = now;
        const bool glances = waiting.mayBeBusy && now > start + glance;
        const bool isRestless =
            now > loadedAt + longestUnrest + patience && now > m_traffic->lastNewsAt() + longestLink;
        const auto isFetching = [&] { return page().isLoading(!isRestless) || m_parts->interception->isBusy(); };
        if (!isLate && (now < nextLook || (!glances && isFetching())))
            continue;

        Json known{{"habits", m_browser.habits()},
                   {"endless", m_traffic->endlessRequests()},
                   {"isPatient", waiting.isPatient}};
        const int documents = page().documentCount();
        const bool hasFrameNews = page().frameDocumentCount() != m_frameDocuments;
        const Json answer = m_parts->trees.look(
            {{"known", std::move(known)},
             {"needsNews", waiting.needsNews && !hasFrameNews && documents == firstDocument},
             {"mayBeBusy", isLate || glances ? "always" : (isRestless ? "withoutRequests" : "never")}},
            std::max(deadline, now + longestReply));
        for (const Json &error : member(answer, "errors"))
            m_traffic->mishaps().noteScriptError(toQt(textOf(error, "text")), textsIn(member(error, "sources")));
        const bool holds = page().isSound() && !m_traffic->failure() && documents == page().documentCount()
                           && (isLate || glances || !isFetching());
        if (holds && answer.contains("tokens"))
            return renderingOf(answer, glances && !isLate);
        if (holds && flagOf(answer, "hasNoNews"))
            return {};
        if (isLate && !m_traffic->failure())
            return loss();
        page().setDrawn(true);
        nextLook = Clock::now() + pause;
        pause = std::min(pause + 10ms, 50ms);
    }
}

Rendering ChromiumTab::renderingOf(const Json &answer, bool isGlance)
{
    const bool hasFrameNews = page().frameDocumentCount() != m_frameDocuments;
    Rendering rendering{.snapshot = Snapshot::read(answer),
                        .hasScripts = flagOf(answer, "hasScripts"),
                        .hasChanged = flagOf(answer, "hasChanged") || hasFrameNews,
                        .isBusy = flagOf(answer, "isBusy") || m_parts->interception->isBusy() || page().isLoading(true),
                        .hasLateTimers = flagOf(answer, "hasLateTimers")};
    m_mayGoOn = m_hasActed || rendering.isBusy || flagOf(answer, "mayGoOn");
    m_hasNewContent = flagOf(answer, "hasNewContent") || hasFrameNews;
    m_browser.noteHabits(textsIn(member(answer, "habits")));
    if (rendering.isBusy && !isGlance) {
        m_traffic->noteUnanswered();
        if (!member(answer, "request").is_object())
            rendering.remark = Tr::tr("the page did not come to rest, and was read as it stood");
        m_parts->trees.order("giveUp", member(answer, "request").is_object(), Clock::now() + longestReply);
    }
    // A page that has led on at once may have set one too.
    const bool hasLeft = page().documentCount() > m_documentsBeforeLoad + 1;
    if (m_parts->interception->takeCookieNews() || flagOf(answer, "hasSetCookie") || m_mayGoOn || hasLeft)
        page().process().cookies().takeFromBrowser();
    // Only an event can lead back in the history.
    const Json history = m_hasActed ? page().call("Page.getNavigationHistory", Json::object(), limit()) : Json();
    rendering.historyIndex =
        history.is_object() ? history.value("currentIndex", 0) : answer.value("historyLength", 1) - 1;
    return rendering;
}

Json ChromiumTab::picture(int otherWidth)
{
    if (!m_parts)
        return {};
    page().setDrawn(true);
    const Json texts = otherWidth > 0 ? textsAtWidth(page(), otherWidth, limit()) : Json();
    page().callScript(page().mainFrame(), "scrollToTop", Json::array(), limit());
    page().callScript(page().mainFrame(), "awaitFrames", Json::array(), limit());
    if (!settle({.mayBeBusy = true}).snapshot)
        return {};
    Json picture = pictureOf(page(), m_parts->trees, limit());
    if (picture.is_object())
        picture["texts"] = texts;
    return picture;
}

std::chrono::milliseconds ChromiumTab::timeForScript() const
{
    return std::min<std::chrono::milliseconds>(longestScript, m_options.http.timeout);
}

std::vector<ScriptOutcome> ChromiumTab::runSome(std::span<const ScriptCall> calls)
{
    if (!m_parts && takePage())
        return {};
    std::vector<ScriptOutcome> outcomes = runScenarioScripts(page(), calls, Clock::now() + timeForScript());
    if (!page().isSound())
        loss();
    return outcomes;
}

ScriptOutcome ChromiumTab::run(const std::string &body, const std::optional<std::string> &value,
                               const std::vector<NodeId> &nodes)
{
    if (const Failure failure = m_parts ? Failure() : takePage())
        return {{}, failure->message, true};
    m_mayGoOn = m_traffic != nullptr;
    const auto time = timeForScript();
    ScriptOutcome outcome = runScenarioScript(page(), m_parts->trees, body, value, nodes, Clock::now() + time);
    if (page().isSound())
        return outcome;
    const bool hasCrashed = page().hasCrashed();
    const QString failure = loss().failure;
    return {{}, hasCrashed ? failure : Tr::tr("it did not end within %1 s").arg(double(time.count()) / 1000), true};
}

} // namespace sowl
