#include "browser/PooledTab.h"

#include "browser/Scripts.h"
#include "browser/TabPool.h"
#include "browser/WebEngine.h"
#include "crawler/access/AddressRule.h"
#include "crawler/access/Listing.h"
#include "crawler/access/SetCookie.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

#include <QWebEngineHistory>
#include <QWebEngineHttpRequest>

namespace sowl {
namespace {

using namespace std::chrono_literals;
using enum Rendering::Fault;
using State = PageEvents::State;

constexpr auto longestStart = 30s;
constexpr auto longestReply = 3s;
constexpr auto longestUnrest = 5s;
constexpr auto longestImport = 2s;
constexpr auto longestScript = 10s;
constexpr auto longestSleep = 1s;
constexpr auto glance = 500ms;
constexpr qsizetype longestDataAddress = 2'000'000;

QString faultOfAction(const std::string &name, const UserEvent &event)
{
    if (name == "noField")
        return event.kind == UserEvent::Kind::Type ? Tr::tr("this is no field to type in")
                                                   : Tr::tr("this is no list to choose from");
    if (name == "noOption")
        return Tr::tr("the list has no option \"%1\"").arg(toQt(event.text));
    return name == "noForm" ? Tr::tr("this is in no form") : QString();
}

Json importsOf(const State &state)
{
    Json imports = Json::array();
    for (const auto &[url, askedAt] : state.scripts) {
        if (PageEvents::Clock::now() < askedAt + longestImport)
            imports.push_back(url);
    }
    return imports;
}

/// Chromium's store cannot keep a cookie to one origin, so the scenario's stay in a header, which its own replace.
bool replacesGivenCookies(const std::string &url, const HttpOptions &options, const CookieJar &jar)
{
    const auto isCookie = [](const std::string &header) { return toLower(header).starts_with("cookie:"); };
    if (std::ranges::none_of(options.headers, isCookie) || !options.headerOrigins.contains(originOf(url)))
        return false;
    const CookieScope scope(url);
    uint64_t version = 0;
    return std::ranges::any_of(jar.changesSince(version), [&](const Cookie &cookie) {
        return !cookie.isRemoved && contains(scope.domains(), cookie.domain) && scope.isUnderPath(cookie.path);
    });
}

} // namespace

PooledTab::PooledTab(TabPool &pool, TabOptions options, bool isSandbox)
    : m_pool(pool), m_options(std::move(options)), m_isSandbox(isSandbox)
{
}

/// A page may have hung or crashed since its last use, which must not cost the next one.
bool PooledTab::takePage()
{
    constexpr int mostAttempts = 8;
    for (int attempt = 0; attempt < mostAttempts && !*m_options.stop; ++attempt) {
        if (!m_link || !m_link->isSound()) {
            m_link.emplace(m_pool, m_options, m_isSandbox);
            m_link->await(Clock::now() + longestStart, [](const State &state) { return !state.isLoading; });
        }
        if (const auto id = m_link->call("documentId", Json::array(), Clock::now() + longestReply)) {
            m_documentId = id->is_string() ? id->get<std::string>() : "";
            return true;
        }
    }
    return false;
}

void PooledTab::takeCookies()
{
    const auto take = [&pool = m_pool](CrawlPage &, const PageLink::Reply &reply) {
        pool.session().takeCookies([reply] { reply({}); });
    };
    m_link->ask(take, Clock::now() + longestStart);
    m_link->news().tell([](State &state) {
        state = {.loadEvents = state.loadEvents, .isLoading = state.isLoading, .hasCrashed = state.hasCrashed};
    });
}

/// Drawing costs a third of a page's time, and only scripts that are still at work depend on it.
void PooledTab::wake()
{
    if (!std::exchange(m_isAwake, true))
        m_link->post([](CrawlPage &page) { page.setVisible(true); });
}

Rendering PooledTab::loss()
{
    const bool hasCrashed = m_link && m_link->state().hasCrashed;
    if (m_link)
        m_link->giveUp();
    m_link.reset();
    const double seconds = double(m_options.http.timeout.count()) / 1000;
    if (hasCrashed)
        return {Failed, Tr::tr("the browser's page crashed"), reason::other};
    return {Failed, Tr::tr("the page was not ready in the browser after %1 s").arg(seconds), reason::timeout};
}

Rendering PooledTab::navigate(const std::string &leader, const std::function<void(CrawlPage &)> &start)
{
    if (!takePage())
        return loss();
    if (proxiesOfWebEngine() != m_options.http.proxies)
        return {Failed, Tr::tr("the browser has already started with other proxies"), reason::other};
    takeCookies();
    m_link->news().tell([](State &state) { state.isLoading = true; });
    m_isAwake = false;
    m_link->post([leader, start](CrawlPage &page) {
        page.rules().setLeader(leader);
        page.history()->clear();
        page.setVisible(false);
        start(page);
    });
    return settle(true, false);
}

Rendering PooledTab::load(const Request &request)
{
    // From the same address, only the fragment would change.
    if (!request.fragment.empty())
        navigate({}, [](CrawlPage &page) { page.setUrl(QUrl("about:blank")); });
    QWebEngineHttpRequest http(QUrl::fromEncoded(QByteArray::fromStdString(request.address())));
    http.setHeader("Cache-Control", "max-age=0");
    if (request.form) {
        http.setMethod(QWebEngineHttpRequest::Post);
        http.setHeader("Content-Type", "application/x-www-form-urlencoded");
        http.setPostData(QByteArray::fromStdString(*request.form));
    }
    const bool losesCookies = replacesGivenCookies(request.url, m_options.http, *m_pool.cookies());
    Rendering rendering =
        navigate(request.ledFrom, [http, sender = senderHeadersOf(request, m_options.http)](CrawlPage &page) {
            page.rules().setSenderHeaders(sender);
            page.load(http);
        });
    if (losesCookies && rendering.remark.isEmpty())
        rendering.remark = Tr::tr("the browser sent the site's cookies in place of the scenario's Cookie header; give "
                                  "those cookies by --cookies");
    return rendering;
}

Rendering PooledTab::show(const std::string &url, const std::string &body, const std::string &encoding)
{
    const QByteArray bytes = QByteArray::fromStdString(body);
    if (bytes.toPercentEncoding().size() > longestDataAddress)
        return {Failed, Tr::tr("the page is too large to be handed to the browser"), reason::unreadable};
    return navigate(leaderOf(url), [=](CrawlPage &page) {
        page.setContent(bytes, toQt("text/html;charset=" + encoding),
                        QUrl::fromEncoded(QByteArray::fromStdString(url)));
    });
}

Rendering PooledTab::goBack(int steps)
{
    if (!m_link)
        return {Failed};
    const int wanted = m_link->state().historyIndex - steps;
    takeCookies();
    const int loadEvents = m_link->state().loadEvents;
    m_link->call("goBack", {steps}, Clock::now() + longestReply);
    for (const auto deadline = Clock::now() + longestReply; Clock::now() < deadline && m_link->isSound();) {
        const State state = m_link->await(Clock::now() + 10ms, [=](auto &now) { return now.loadEvents != loadEvents; });
        if (state.loadEvents != loadEvents || state.historyIndex == wanted)
            break;
        m_link->call("documentId", Json::array(), deadline + longestReply);
    }
    return settle(false, false);
}

Rendering PooledTab::perform(const UserEvent &event, NodeId node, bool mayBeBusy)
{
    if (!m_link)
        return {Failed};
    wake();
    if (event.kind != UserEvent::Kind::Wait) {
        takeCookies();
        const Json parameters{UserEvent::names[size_t(event.kind)], node, event.text, m_documentId};
        const auto done = m_link->call("act", parameters, Clock::now() + m_options.http.timeout);
        const std::string outcome = done && done->is_string() ? done->get<std::string>() : "";
        if (!done)
            return loss();
        if (outcome == "gone")
            return {Gone, Tr::tr("the element keeps leaving the page")};
        if (const QString fault = faultOfAction(outcome, event); !fault.isEmpty())
            return {Failed, fault};
    }
    const std::string before = m_documentId;
    Rendering rendering = settle(false, mayBeBusy);
    const QUrl popUp = rendering.snapshot && m_documentId == before ? m_link->state().popUp : QUrl();
    if (!isWebUrl(popUp) && !(popUp.isLocalFile() && isFileUrl(rendering.snapshot->page.url())))
        return rendering;
    // A pop-up is what the event was for only if the page itself shows nothing new.
    if (m_hasNewContent) {
        rendering.remark = Tr::tr("an event also opened %1 in a new window, which was not read")
                               .arg(popUp.toString(QUrl::RemoveUserInfo));
        return rendering;
    }
    m_link->news().tell([](State &state) { state.popUp.clear(), state.isLoading = true; });
    m_link->post([popUp](CrawlPage &page) { page.load(popUp); });
    return settle(true, mayBeBusy);
}

Rendering PooledTab::settle(bool needsNewDocument, bool mayBeBusy)
{
    const Clock::time_point start = Clock::now();
    const Clock::time_point deadline = start + m_options.http.timeout;
    Clock::time_point loadedAt = start;
    Clock::time_point weighedAt = start;
    const size_t mostBytes = m_options.http.limits.bodyBytes;
    int loadEvents = -1;
    for (auto pause = 0ms;; pause = std::min(pause + 10ms, 50ms)) {
        const State state =
            m_link->await(Clock::now() + pause, [&](auto &now) { return now.loadEvents != loadEvents; });
        const Clock::time_point now = Clock::now();
        if (!m_link->isSound())
            return loss();
        if (state.refusal || state.failed)
            return failureOf(state);
        if (std::exchange(loadEvents, state.loadEvents) != state.loadEvents || state.isLoading)
            loadedAt = now;
        const bool isLate = now >= deadline;
        const bool glances = mayBeBusy && now > start + glance;
        if (now > start + longestSleep)
            wake();
        // A body may have no end.
        const bool weighs = now > weighedAt + longestSleep;
        if (state.isLoading && !isLate && !glances && !weighs)
            continue;
        weighedAt = now;

        // Until the new document arrives, the old one answers.
        const char *afterUnrest = now > loadedAt + longestUnrest ? "withoutRequests" : "never";
        const Json query{{"oldDocument", needsNewDocument || state.isLoading ? m_documentId : ""},
                         {"imports", importsOf(state)},
                         {"known", m_pool.knownChores()},
                         {"mostBytes", mostBytes},
                         {"onlyWeighs", state.isLoading && !isLate && !glances},
                         {"mayBeBusy", isLate || glances ? "always" : afterUnrest}};
        const auto answer = m_link->call("look", Json::array({query}), std::max(deadline, now + longestReply));
        if (answer && flagOf(*answer, "isTooLarge")) {
            loss();
            return Rendering::failed(tooLarge(mostBytes));
        }
        const State after = m_link->state();
        if (answer && answer->contains("tokens") && after.loadEvents == loadEvents && !after.refusal)
            return renderingOf(*answer, glances && !isLate);
        if (!answer || isLate) {
            Rendering lost = loss();
            if (answer && state.isLoading && flagOf(*answer, "isOld"))
                lost.attempt = {Attempt::End::TimedOut};
            return lost;
        }
        wake();
        if (needsNewDocument && state.wasAborted && flagOf(*answer, "isOld") && now > loadedAt + glance)
            return {NoPage, Tr::tr("the address gave a download or nothing, and no page"), reason::unreadable};
    }
}

Rendering PooledTab::failureOf(const State &state)
{
    Rendering rendering = Rendering::failed(state.refusal ? *state.refusal : state.failed->error);
    if (state.refusal) {
        rendering.awaited = state.awaited;
        return rendering;
    }
    Attempt &attempt = rendering.attempt.emplace(state.failed->attempt);
    if (attempt.isThrottled())
        attempt.askedWait = askedWaitOf(*state.failed);
    if (attempt.askedWait > Retries::longestAskedWait)
        rendering.failure = Tr::tr("HTTP status %1, and the server asks to wait for %2 s")
                                .arg(attempt.status)
                                .arg(attempt.askedWait.count());
    return rendering;
}

/// Qt shows no headers of an answer, but an empty page of the same origin can read them from Chromium's cache.
std::chrono::seconds PooledTab::askedWaitOf(const LoadFailure &failed)
{
    const auto deadline = Clock::now() + longestReply;
    const std::string url = failed.url.toEncoded().toStdString();
    const bool isShown = show(originOf(url) + '/', "<title></title>", "UTF-8").snapshot.has_value();
    while (isShown && Clock::now() < deadline) {
        const auto head = m_link->call("cachedHead", Json::array({url}), deadline + longestReply);
        if (head && member(*head, "status") == failed.attempt.status)
            return waitAskedBy(textOf(*head, "retryAfter"), textOf(*head, "date"));
        if (!head || head->is_object())
            break;
        m_link->await(Clock::now() + 5ms, [](auto &) { return false; });
    }
    return std::chrono::duration_cast<std::chrono::seconds>(10 * m_options.http.firstRetryPause);
}

Rendering PooledTab::renderingOf(const Json &answer, bool isGlance)
{
    Rendering rendering{.snapshot = Snapshot::read(answer),
                        .mediaType = textOf(answer, "type"),
                        .declaresEncoding = flagOf(answer, "declaresEncoding"),
                        .hasScripts = flagOf(answer, "hasScripts"),
                        .historyIndex = m_link->state().historyIndex,
                        .hasChanged = flagOf(answer, "hasChanged"),
                        .isBusy = flagOf(answer, "isBusy")};
    rendering.remark = m_link->news().tell([](State &state) { return std::exchange(state.remark, {}); });
    if (std::exchange(m_documentId, textOf(answer, "documentId")) != textOf(answer, "documentId")) {
        rendering.attempt.emplace();
        if (const Json &latency = member(answer, "latency"); latency.is_number())
            rendering.attempt->latency = std::chrono::milliseconds(latency.get<int64_t>());
    }
    m_hasNewContent = flagOf(answer, "hasNewContent");
    for (const Json &habit : member(answer, "habits"))
        m_pool.noteChore("habits", habit.is_string() ? habit.get<std::string>() : "");
    const auto addressOf = [](const Json &request) { return toQt(withoutCredentials(textOf(request, "url"))); };
    if (const Json &failed = member(answer, "failure"); failed.is_object()) {
        const bool isThere = member(failed, "status") == 200;
        QString cause = Tr::tr("HTTP status %1").arg(toQt(member(failed, "status").dump()));
        if (isThere)
            cause = Tr::tr("the script did not load");
        else if (member(failed, "status") == 0)
            cause = Tr::tr("no answer");
        rendering.loss = isThere ? Rendering::Loss::Possible : Rendering::Loss::Certain;
        rendering.failedRequest = Tr::tr("the page's request for %1 failed: %2").arg(addressOf(failed), cause);
    }
    if (rendering.isBusy && !isGlance) {
        const Json &pending = member(answer, "request");
        if (pending.is_object()) {
            m_pool.noteChore("endless", textOf(pending, "name"));
            rendering.failedRequest = Tr::tr("the page's request for %1 did not end in time").arg(addressOf(pending));
        } else if (rendering.remark.isEmpty()) {
            rendering.remark = Tr::tr("the page did not come to rest, and was read as it stood");
        }
        m_link->call("order", {"giveUp", pending.is_object()}, Clock::now() + longestReply);
    }
    const auto give = [&pool = m_pool](CrawlPage &, const PageLink::Reply &reply) {
        pool.session().giveCookies([reply] { reply({}); });
    };
    m_link->ask(give, Clock::now() + longestStart);
    return rendering;
}

ScriptOutcome PooledTab::run(const std::string &body, const std::optional<std::string> &value,
                             const std::vector<NodeId> &nodes)
{
    if (!m_link && !takePage())
        return {{}, loss().failure, true};
    static const QString runner = sourceOfScripts({"scripts/exec"}).trimmed().chopped(1);
    const std::string given = (value ? Json(*value) : Json()).dump(-1, ' ', true, Json::error_handler_t::replace);
    const QString code =
        u'(' + runner
        + toQt(")(function (" + std::string(value ? "value, elem" : "elems") + ") {\n" + body + "\n}, " + given + ')');
    m_link->news().tell([](State &state) { state.lastError.clear(); });
    m_link->post([code](CrawlPage &page) { page.runJavaScript(code); });
    const auto limit = std::min<std::chrono::milliseconds>(longestScript, m_options.http.timeout);
    const auto answer = m_link->call("handOver", Json::array({nodes}), Clock::now() + limit);
    if (!answer) {
        const bool hasCrashed = m_link->state().hasCrashed;
        const QString failure = loss().failure;
        return {
            {}, hasCrashed ? failure : Tr::tr("it did not end within %1 s").arg(double(limit.count()) / 1000), true};
    }
    // One that does not compile speaks only on the console.
    if (!answer->is_object()) {
        const QString error = m_link->state().lastError.remove("Uncaught ");
        return {{}, error.isEmpty() ? Tr::tr("it gave no answer") : error};
    }
    return {member(*answer, "results"), toQt(textOf(*answer, "error"))};
}

} // namespace sowl
