#include "crawler/render/Traffic.h"

#include "crawler/access/Refresh.h"
#include "crawler/access/Sender.h"
#include "crawler/access/SetCookie.h"
#include "crawler/access/Tunnel.h"
#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "crawler/render/PageSource.h"
#include "crawler/render/RequestNames.h"
#include "ontology/Ranges.h"

#include <QUrl>

namespace sowl {
namespace {

using namespace std::chrono_literals;
using enum PagePart;
using Kind = Response::Kind;
using Record = PageFetcher::Record;

constexpr size_t mostInHistory = 8;
/// A page that polls must still come to its time limit.
constexpr size_t mostAnswersThatExtend = 300;
constexpr size_t mostOpen = 2000;
constexpr int mostAttemptsElsewhere = 2;
/// For a request that has never ended, so that it does not keep its host's other requests waiting.
constexpr auto patienceWithEndless = 2s;
/// A page that gives a request up sooner has changed its mind; later, it has lost patience.
constexpr auto longestChangeOfMind = 2s;
constexpr auto longestReading = 2s;
constexpr auto longestRefresh = 3s;

bool isDocument(PagePart part)
{
    return part == Main || part == Frame;
}

bool hasFailed(const Response &response)
{
    return response.kind == Kind::NotFound || (response.kind == Kind::Failed && response.status / 100 != 3);
}

Error causeOf(const Response &response)
{
    Error cause = response.error;
    cause.reason = response.kind == Kind::NotFound ? reason::notFound : cause.reason;
    return cause;
}

/// Whether the server cannot have acted on it.
bool wasTurnedAway(const Attempt &attempt)
{
    return attempt.end == Attempt::End::Unreachable || attempt.isThrottled();
}

std::string historyKeyOf(const std::string &url, const std::optional<std::string> &body)
{
    return url + ' ' + body.value_or("");
}

} // namespace

Traffic::Traffic(Browsing &browsing, std::string visit) : m_browsing(browsing), m_visit(std::move(visit)) {}

Traffic::~Traffic()
{
    leavePage();
}

void Traffic::leavePage()
{
    for (const auto &[id, entry] : std::exchange(m_entries, {}))
        entry.order.request.ofPage->isCancelled = true;
    m_leaders.clear();
    m_sources.clear();
    m_dropped.clear();
    m_pageUrl.clear();
    m_refreshesUntil = m_lastScriptAt = {};
}

void Traffic::begin(Phase phase)
{
    m_phase = phase;
    m_load.reset();
    m_answer.reset();
    m_pageCount = m_answerCount = 0;
    m_waited = {};
    m_failure.reset();
    m_isAnsweredWithNothing = false;
    m_otherDocument.reset();
}

void Traffic::beginLoad(const Request &request, const DownloadPtr &answer)
{
    leavePage();
    begin(Phase::Load);
    m_load = request;
    m_loadChain.clear();
    m_answer = answer;
    m_mishaps.take();
}

void Traffic::beginEvent()
{
    begin(Phase::Event);
}

void Traffic::beginReturn()
{
    begin(Phase::Return);
}

void Traffic::onArrival(std::function<void()> wake)
{
    const std::scoped_lock lock(m_arrivals->mutex);
    m_arrivals->wake = std::move(wake);
}

std::string Traffic::strictestLeader() const
{
    for (const auto &[frame, leader] : m_leaders) {
        if (!m_browsing.loader.isUnbound({.ledFrom = leader}))
            return leader;
    }
    return sowl::leaderOf(m_pageUrl);
}

std::string Traffic::leaderOf(const Ask &ask) const
{
    if (ask.part == Main && m_load)
        return m_load->ledFrom;
    for (const auto &[id, entry] : m_entries) {
        if (!ask.chain.empty() && entry.chain == ask.chain && entry.answeredAt)
            return originOf(entry.order.request.url);
    }
    // A frame without an address of its own belongs to the one around it.
    for (const std::string &frame : ask.frames) {
        if (const auto known = m_leaders.find(frame); known != m_leaders.end())
            return known->second;
    }
    return strictestLeader();
}

Traffic::Entry Traffic::entryOf(Ask ask)
{
    const auto own = std::make_shared<PageRequest>();
    Entry entry{ask.chain,
                ask.part,
                ask.frames.empty() ? "" : ask.frames.front(),
                ask.isWatched,
                {{.url = ask.url, .form = ask.body, .ledFrom = leaderOf(ask), .ofPage = own}}};
    Request &request = entry.order.request;
    own->method = std::move(ask.method);
    own->headers = std::move(ask.headers);
    own->isDocument = isDocument(ask.part);
    // The browser believes that it only follows a link.
    if (ask.part == Main && m_load) {
        request.form = m_load->form;
        request.sender = m_load->sender;
        own->method = request.form ? "POST" : "GET";
        if (request.form)
            own->headers.emplace_back("Content-Type", m_load->formType.empty() ? "application/x-www-form-urlencoded"
                                                                               : m_load->formType);
    }
    entry.kind = kindOf(request, m_pageUrl);
    entry.isOwn = ask.part == Main || areOfOneSite(request.url, m_pageUrl);
    entry.order.isFile = (ask.part == PagePart::Script || ask.part == Style) && own->method == "GET";
    entry.order.occasion = {m_visit, m_counts[digestOf(nameOf(request))]++};

    const Record record = ask.part == Main ? Record::Answered : m_browsing.fetcher.recordOf(entry.kind);
    entry.isEndless = record == Record::NeverEnds;
    if (entry.isEndless)
        own->timeout = std::min<std::chrono::milliseconds>(patienceWithEndless, m_browsing.options.http.timeout);
    // What a page sends as it loads, it would send again with each load.
    const bool mayHaveEffect = m_phase != Phase::Load && !isOneOf(own->method, {"GET", "HEAD", "OPTIONS"});
    own->mayRepeat = [=, isOwn = entry.isOwn](const Attempt &attempt, int count) {
        if (record == Record::Fails || (mayHaveEffect && !wasTurnedAway(attempt)))
            return false;
        // One that has never been answered may be a poll that waits for news.
        return record == Record::Answered
               || (attempt.end != Attempt::End::TimedOut && (isOwn || count < mostAttemptsElsewhere));
    };
    return entry;
}

/// The page before may still lead somewhere, and must not get this load's form.
bool Traffic::isForLoad(const Ask &ask) const
{
    if (ask.part != Main || !m_load)
        return false;
    if (!m_loadChain.empty())
        return ask.chain == m_loadChain;
    const QUrl asked(toQt(ask.url));
    return headerIn(ask.headers, "Referer").empty()
           && asked.host() == QUrl(toQt(m_answer ? m_answer->url : m_load->url)).host();
}

void Traffic::ask(Ask ask)
{
    const std::string id = ask.id;
    const bool isOfEarlierPage = m_pageUrl.empty() && !isForLoad(ask);
    if (isOfEarlierPage || m_entries.size() >= mostOpen)
        return m_replies.push_back({id});
    if (m_pageUrl.empty())
        m_loadChain = ask.chain;
    Entry made = entryOf(std::move(ask));
    std::erase_if(m_entries, [&](const auto &other) {
        return !made.chain.empty() && other.second.chain == made.chain && other.second.answeredAt;
    });
    Entry &entry = m_entries.insert_or_assign(id, std::move(made)).first->second;
    if (answersItself(id, entry))
        return;
    const auto arrive = [arrivals = m_arrivals, id](Response response) {
        const std::scoped_lock lock(arrivals->mutex);
        arrivals->responses.emplace_back(id, std::move(response));
        if (arrivals->wake)
            arrivals->wake();
    };
    if (const ResponsePtr ready = m_browsing.fetcher.fetch(entry.order, arrive))
        take(id, ready);
}

/// Takes what needs no request, or may have none.
bool Traffic::answersItself(const std::string &id, Entry &entry)
{
    const Request &request = entry.order.request;
    const auto fail = [&](Error cause) {
        take(id, std::make_shared<const Response>(Response::failed(std::move(cause))));
        return true;
    };
    if (entry.part != Main) {
        // A saved page may read the files beside it, so it must not send anything out. And a scenario's script could
        // read whatever the page can.
        const bool leavesSavedPage = isFileUrl(m_pageUrl) && !isFileUrl(request.url);
        const bool couldBeRead =
            m_browsing.options.runsScenarioScripts && isFileUrl(request.url) && !entry.order.isFile;
        if (leavesSavedPage || couldBeRead)
            return fail({Tr::tr("a saved page may not load that")});
        if (!isFileUrl(request.url) || !isFileUrl(request.ledFrom) || entry.part == Frame)
            return false;
        entry.answeredAt = Clock::now();
        m_replies.push_back({.id = id, .isLocal = true});
        return true;
    }
    if (const size_t most = m_browsing.options.http.limits.redirects; m_pageCount++ > most)
        return fail(tooManyRedirects(most));
    if (const DownloadPtr answer = std::exchange(m_answer, {})) {
        take(id, std::make_shared<const Response>(Response{
                     .kind = Kind::Content, .contentType = answer->contentType, .body = answer->body, .status = 200}));
        return true;
    }
    if (m_phase != Phase::Return)
        return false;
    const auto kept =
        std::ranges::find(m_history, historyKeyOf(request.url, request.form), &decltype(m_history)::value_type::first);
    if (kept != m_history.end() && kept->second) {
        take(id, ResponsePtr(kept->second));
        return true;
    }
    return (request.form || kept != m_history.end()) && fail({Tr::tr("the answer to a form was not kept")});
}

std::vector<Traffic::Reply> Traffic::takeReplies()
{
    std::unique_lock lock(m_arrivals->mutex);
    auto responses = std::exchange(m_arrivals->responses, {});
    lock.unlock();
    for (auto &[id, response] : responses) {
        if (const auto entry = m_entries.find(id); entry != m_entries.end())
            take(id, m_browsing.fetcher.conclude(entry->second.order, std::move(response)));
    }
    return std::exchange(m_replies, {});
}

void Traffic::take(const std::string &id, const ResponsePtr &response)
{
    Entry &open = m_entries.at(id);
    open.answeredAt = Clock::now();
    const Entry entry = open;
    if (entry.chain.empty() || hasFailed(*response))
        m_entries.erase(id);
    // Requests wait side by side.
    const Clock::time_point sentAt = entry.askedAt + response->waited;
    if (++m_answerCount <= mostAnswersThatExtend && sentAt > m_waitedUntil)
        m_waited += sentAt - std::max(entry.askedAt, std::exchange(m_waitedUntil, sentAt));
    if (entry.order.occasion.count == 0)
        m_lastNewsAt = *entry.answeredAt;
    if (entry.part == Main)
        takePage(id, entry, response);
    else
        takePart(id, entry, response);
    if (!m_replies.empty() && m_replies.back().id == id && !m_replies.back().response)
        keepCookies(entry.order.request.url, *response);
}

/// Those of an answer that the browser does not get, as a log-in's may be.
void Traffic::keepCookies(const std::string &url, const Response &response) const
{
    for (const auto &[name, value] : response.headers) {
        if (const auto cookie =
                equalIgnoringCase(name, "Set-Cookie") ? parseSetCookie(value, CookieScope(url)) : std::nullopt)
            m_browsing.browser.cookies()->put(*cookie);
    }
}

void Traffic::failPage(const std::string &id, const std::string &url, Error cause)
{
    if (m_pageCount > 1 && cause.reason != reason::urlLength)
        cause.message = Tr::tr("%1 (redirected to %2)").arg(cause.message, toQt(withoutCredentials(url)));
    m_failure = std::move(cause);
    m_entries.erase(id);
    m_replies.push_back({id});
}

void Traffic::takePage(const std::string &id, const Entry &entry, ResponsePtr response)
{
    const Request &request = entry.order.request;
    const TabOptions &options = m_browsing.options;
    if (response->kind == Kind::Moved) {
        Request next{.url = resolveLocation(response->location, request.url).value_or(""),
                     .form = response->keepsForm ? request.form : std::nullopt,
                     .ledFrom = originOf(request.url)};
        if (next.url.empty())
            return failPage(id, request.url,
                            {Tr::tr("it redirects to something that is no address"), 0, reason::badAddress});
        if (Failure refusal = whyNotLedTo(next); refusal || !isWebUrl(next.url))
            return failPage(id, next.url, refusal ? *refusal : whyNoAccessor(next.url).value_or(Error()));
        next.sender = senderAfterRedirect(request, next);
        next.formType = m_load && next.form ? m_load->formType : "";
        if (m_load)
            m_load = std::move(next);
        return m_replies.push_back({id, std::move(response)});
    }
    if (response->kind != Kind::Content)
        return failPage(id, request.url, causeOf(*response));
    if (response->status == 204 || response->status == 205) {
        m_isAnsweredWithNothing = true;
        m_entries.erase(id);
        return m_replies.push_back({id});
    }
    const Result<PageSource> source = PageSource::of(*response, request.url, options);
    if (!source) {
        if (!isHtml(*response, request.url))
            m_otherDocument = std::make_shared<const Download>(Download{.url = request.url,
                                                                        .contentType = response->contentType,
                                                                        .body = response->body,
                                                                        .links = response->links});
        return failPage(id, request.url, source.error());
    }

    const std::string key = historyKeyOf(request.url, m_load ? std::nullopt : request.form);
    const bool mayBeKept = toLower(headerIn(response->headers, "Cache-Control")).find("no-store") == std::string::npos;
    std::erase_if(m_history, [&](const auto &kept) { return kept.first == key; });
    if (mayBeKept || request.form)
        m_history.emplace_front(key, mayBeKept ? withoutCookies(*response) : nullptr);
    m_history.resize(std::min(m_history.size(), mostInHistory));

    m_entries.erase(id);
    leavePage();
    m_load.reset();
    m_pageUrl = request.url;
    m_leaders[entry.frame] = sowl::leaderOf(request.url);
    m_sources.push_back(source->page);
    if (refreshTargetOf(request.url, *response, options.encoding, options.http.limits.nesting))
        m_refreshesUntil = Clock::now() + longestRefresh;
    m_replies.push_back({id, source->response});
}

void Traffic::noteAnswer(const Entry &entry)
{
    m_browsing.fetcher.note(entry.kind, Record::Answered);
    if (entry.part == Style)
        return;
    if (!entry.isWatched)
        m_lastScriptAt = Clock::now();
    m_mishaps.noteAnswer(entry.asked());
}

void Traffic::takePart(const std::string &id, const Entry &entry, ResponsePtr response)
{
    const Request &request = entry.order.request;
    if (hasFailed(*response)) {
        const bool isTimeout = response->error.reason == reason::timeout;
        if (isTimeout || isPassingStatus(response->status) || response->error.reason == reason::network)
            m_browsing.fetcher.note(entry.kind, isTimeout ? Record::NeverEnds : Record::Fails);
        m_mishaps.noteFailure(entry.asked(), causeOf(*response), response->status);
        // A poll that fails is made again at once.
        if (isTimeout && entry.isWatched) {
            m_dropped.insert(request.url);
            return;
        }
        // A frame's error page would be read as part of the page.
        return m_replies.push_back({id, response->status > 0 && entry.part != Frame ? response : nullptr});
    }
    if (response->kind != Kind::Moved)
        noteAnswer(entry);
    if (response->isCutShort && entry.isOwn)
        m_mishaps.noteCutStream(entry.asked(), response->body.find("data:") != std::string::npos);
    if (entry.part == Frame && response->kind == Kind::Content) {
        m_leaders[entry.frame] = sowl::leaderOf(request.url);
        const Result<PageSource> source = PageSource::of(*response, request.url, m_browsing.options);
        if (source) {
            response = source->response;
            if (source->page->hasMisfitBytes())
                m_sources.push_back(source->page);
        } else if (isHtml(*response, request.url)) {
            m_mishaps.noteFailure(entry.asked(), source.error());
            response = nullptr;
        }
    }
    m_replies.push_back({id, std::move(response)});
}

void Traffic::end(const std::string &chain, const QString &error, bool isCancelled)
{
    std::erase_if(m_entries, [&](const auto &item) {
        const Entry &entry = item.second;
        if (entry.chain != chain)
            return false;
        entry.order.request.ofPage->isCancelled = true;
        if (entry.part == PagePart::Script)
            m_lastScriptAt = Clock::now();
        if (isDocument(entry.part) || error.isEmpty())
            return true;
        if (!isCancelled)
            m_mishaps.noteFailure(entry.asked(), {error});
        else if (!entry.answeredAt && entry.part == Data && Clock::now() > entry.askedAt + longestChangeOfMind)
            m_mishaps.noteFailure(entry.asked(), {{}, 0, reason::timeout});
        return true;
    });
}

void Traffic::noteUnanswered()
{
    for (const auto &[id, entry] : m_entries) {
        if (!entry.answeredAt && entry.order.occasion.count == 0)
            m_mishaps.noteFailure(entry.asked(), {{}, 0, reason::timeout});
    }
}

PageLog Traffic::takeLog()
{
    for (const auto &[id, entry] : m_entries) {
        if (entry.isEndless && !entry.answeredAt)
            m_mishaps.noteFailure(entry.asked(), {{}, 0, reason::timeout});
    }
    return m_mishaps.take();
}

std::function<Result<std::unique_ptr<Tunnel>>(const std::atomic<bool> &)> Traffic::connectorTo(const std::string &url)
{
    Failure refusal;
    if (m_browsing.fetcher.isOffline())
        refusal = Error{Tr::tr("the state does not keep WebSockets"), 0, reason::notStored};
    else if (!isWebUrl(m_pageUrl))
        refusal = Error{Tr::tr("a saved page may not load that")};
    // The browser does its own TLS, and does not tell which frame has asked.
    const QUrl target(toQt(url));
    const std::string port = std::to_string(target.port(target.scheme() == u"wss" ? 443 : 80));
    return [&loader = m_browsing.loader, refusal,
            request = Request{.url = "http://" + hostOf(url) + ':' + port, .ledFrom = strictestLeader()}](
               const std::atomic<bool> &stop) -> Result<std::unique_ptr<Tunnel>> {
        if (refusal)
            return *refusal;
        return loader.connect(request, stop);
    };
}

std::vector<std::string> Traffic::endlessRequests() const
{
    std::set<std::string> urls = m_dropped;
    for (const auto &[id, entry] : m_entries) {
        if (entry.isEndless && !entry.answeredAt)
            urls.insert(entry.order.request.url);
    }
    // One address may serve both.
    for (const auto &[id, entry] : m_entries) {
        if (!entry.isEndless)
            urls.erase(entry.order.request.url);
    }
    return {urls.begin(), urls.end()};
}

bool Traffic::isBusy() const
{
    const Clock::time_point now = Clock::now();
    return now < m_refreshesUntil || std::ranges::any_of(m_entries, [=](const auto &item) {
               const Entry &entry = item.second;
               const bool isBeingRead = entry.answeredAt && now < *entry.answeredAt + longestReading;
               return !entry.isWatched && !entry.isEndless && (!entry.answeredAt || isBeingRead);
           });
}

bool Traffic::awaitsAnswerSince(Clock::time_point time) const
{
    return std::ranges::any_of(m_entries, [=](const auto &item) {
        const Entry &entry = item.second;
        return !entry.answeredAt && !entry.isEndless && entry.askedAt < time;
    });
}

} // namespace sowl
