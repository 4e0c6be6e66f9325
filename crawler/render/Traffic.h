#pragma once

#include "crawler/access/PageRequest.h"
#include "crawler/render/Browsing.h"
#include "crawler/render/MishapLog.h"

#include <deque>

namespace sowl {

/// All the requests of one visit's page. The browser has no network of its own: it asks here, so the run's rules bind
/// every request. For one thread at a time.
class Traffic
{
public:
    using Clock = std::chrono::steady_clock;

    struct Ask
    {
        std::string id;
        std::string chain; ///< The same over its redirects. It may be empty.
        PagePart part = PagePart::Data;
        std::string method;
        std::string url;
        HeaderList headers;
        std::optional<std::string> body;
        std::vector<std::string> frames; ///< Its own, and those around that.
        bool isWatched = false;          ///< The page's watcher decides whether it is waited for.
    };

    struct Reply
    {
        std::string id;
        ResponsePtr response; ///< Null if it fails.
        bool isLocal = false; ///< The browser reads that file itself.
    };

    /// `visit` names the visit in the state.
    Traffic(Browsing &browsing, std::string visit);
    ~Traffic();
    Q_DISABLE_COPY_MOVE(Traffic)

    /// The next page is `request`'s. With `answer`, that is not asked for.
    void beginLoad(const Request &request, const DownloadPtr &answer);
    void beginEvent();
    /// Pages now come from the history.
    void beginReturn();
    /// What has happened since the last call.
    PageLog takeLog();
    /// Set if the page is no HTML.
    const DownloadPtr &otherDocument() const { return m_otherDocument; }
    /// The page and its frames as they were sent.
    const std::vector<std::shared_ptr<const Page>> &sources() const { return m_sources; }

    // For the tab.
    /// `wake` is called on any thread when there is something for `takeReplies`.
    void onArrival(std::function<void()> wake);
    void ask(Ask ask);
    std::vector<Reply> takeReplies();
    /// The browser is done with the request. `error` says why it did not use the answer.
    void end(const std::string &chain, const QString &error, bool isCancelled);
    MishapLog &mishaps() { return m_mishaps; }
    /// The page is read while these are still open.
    void noteUnanswered();
    /// Connects to a WebSocket's host by the rules. Any thread may call the result while this lives.
    std::function<Result<std::unique_ptr<Tunnel>>(const std::atomic<bool> &stop)> connectorTo(const std::string &url);

    /// Why the page that was loaded or led to is not shown.
    const Failure &failure() const { return m_failure; }
    bool isAnsweredWithNothing() const { return m_isAnsweredWithNothing; }
    /// Whether something is under way that only this can tell of.
    bool isBusy() const;
    /// Whether a request from before `time` has yet to end. Each has a time limit of its own.
    bool awaitsAnswerSince(Clock::time_point time) const;
    /// The addresses of the data requests that are not to be waited for.
    std::vector<std::string> endlessRequests() const;
    /// What the host's pace and repeated attempts have cost since the load or event began.
    Clock::duration waited() const { return m_waited; }
    /// When the last script came, which may lead to further ones.
    Clock::time_point lastScriptAt() const { return m_lastScriptAt; }
    /// When a request was last answered that the page had not made before.
    Clock::time_point lastNewsAt() const { return m_lastNewsAt; }

private:
    enum class Phase { Load, Event, Return };

    struct Entry
    {
        std::string chain;
        PagePart part;
        std::string frame;
        bool isWatched;
        PageFetcher::Order order;
        uint64_t kind = 0;
        bool isOwn = false;     ///< It goes to the page's own site.
        bool isEndless = false; ///< Its kind has never ended, so it is not waited for.
        Clock::time_point askedAt = Clock::now();
        std::optional<Clock::time_point> answeredAt;

        MishapLog::Asked asked() const { return {order.request, part, kind, isOwn, isEndless}; }
    };

    struct Arrivals
    {
        std::mutex mutex;
        std::vector<std::pair<std::string, Response>> responses;
        std::function<void()> wake;
    };

    void begin(Phase phase);
    void leavePage();
    std::string leaderOf(const Ask &ask) const;
    std::string strictestLeader() const;
    Entry entryOf(Ask ask);
    bool answersItself(const std::string &id, Entry &entry);
    void take(const std::string &id, const ResponsePtr &response);
    void takePage(const std::string &id, const Entry &entry, ResponsePtr response);
    void takePart(const std::string &id, const Entry &entry, ResponsePtr response);
    bool isForLoad(const Ask &ask) const;
    void keepCookies(const std::string &url, const Response &response) const;
    void noteAnswer(const Entry &entry);
    void failPage(const std::string &id, const std::string &url, Error cause);

    Browsing &m_browsing;
    const std::string m_visit;
    const std::shared_ptr<Arrivals> m_arrivals = std::make_shared<Arrivals>();
    std::map<std::string, Entry> m_entries;
    std::vector<Reply> m_replies;
    std::map<Digest, size_t> m_counts; ///< By the names of requests.
    /// By address and body. Null for a form's answer that may not be kept.
    std::deque<std::pair<std::string, ResponsePtr>> m_history;

    // Of the page that is shown.
    std::string m_pageUrl;
    std::map<std::string, std::string> m_leaders; ///< By frame.
    std::vector<std::shared_ptr<const Page>> m_sources;
    Clock::time_point m_lastScriptAt;
    Clock::time_point m_lastNewsAt;
    Clock::time_point m_refreshesUntil;
    std::set<std::string> m_dropped; ///< The addresses of requests that will get no answer.

    // Of the last load or event.
    Phase m_phase = Phase::Load;
    std::optional<Request> m_load; ///< The next hop of what the crawler itself has asked for.
    std::string m_loadChain;
    DownloadPtr m_answer;
    size_t m_pageCount = 0;
    size_t m_answerCount = 0;
    Clock::duration m_waited{};
    Clock::time_point m_waitedUntil;
    Failure m_failure;
    bool m_isAnsweredWithNothing = false;
    DownloadPtr m_otherDocument;

    MishapLog m_mishaps{m_pageUrl};
};

} // namespace sowl
