#pragma once

#include "browser/chromium/ChromiumProcess.h"
#include "crawler/base/Stop.h"

#include <set>

namespace sowl {

/// One page of Chromium, and what is known of its frames. Its events are handled on the thread that uses it, while
/// that waits. No wait outlasts its deadline, a crash, or the end of the run.
class PageSession
{
public:
    using Clock = std::chrono::steady_clock;

    /// Who hears of the page's requests. Without one, they fail.
    class Listener
    {
    public:
        virtual ~Listener() = default;
        virtual void hear(const std::string &method, const Json &event) = 0;
        /// After each batch of events, and after `waker` was called.
        virtual void catchUp() = 0;
    };

    /// `prelude` runs in each document, out of the page's reach. It may be empty.
    PageSession(std::shared_ptr<ChromiumProcess> process, const std::string &product, const std::string &prelude);
    ~PageSession();
    Q_DISABLE_COPY_MOVE(PageSession)

    ChromiumProcess &process() const { return *m_process; }
    void setUser(const std::atomic<bool> &stop) { m_stop = &stop; }
    void setListener(Listener *listener) { m_listener = listener; }
    /// For any thread.
    std::function<void()> waker() const;
    /// False once a wait was in vain. It cannot be used again then.
    bool isSound() const { return m_isSound; }
    bool hasCrashed() const { return m_hasCrashed; }
    void giveUp() { m_isSound = false; }

    /// Drawing costs a third of a page's time, and only events and scripts that are still at work depend on it.
    void setDrawn(bool isDrawn);

    /// Now and then, since a full history drops its oldest entries.
    void shortenHistory();

    /// Its reply is dropped.
    void send(std::string_view method, Json parameters = Json::object());
    /// The result; or, after an error, null.
    Json call(std::string_view method, Json parameters, Clock::time_point deadline);
    /// The first half of `call`.
    int ask(std::string_view method, Json parameters = Json::object());
    Json await(int id, Clock::time_point deadline);
    bool isAnswered(int id) const { return !m_replies.at(id).is_null(); }
    /// Handles what has come, or waits until something does or it is `time`.
    void pump(Clock::time_point time);

    /// Calls a function of `scripts/sowl.d.ts` in a frame. Null if the frame has gone on to another document.
    Json callScript(const std::string &frame, std::string_view function, const Json &parameters,
                    Clock::time_point deadline);
    /// The id of the object that an expression gives in our world of a frame, or nothing.
    std::string objectIn(const std::string &frame, const std::string &expression, Clock::time_point deadline);

    const std::string &mainFrame() const { return m_target; }
    /// The frame, and those around it.
    std::vector<std::string> lineOf(std::string frame) const;
    bool isLoading(bool countsFrames) const;
    /// For one that has been ordered, until the browser has begun it.
    void expectNavigation(const std::string &frame);
    int documentCount() const { return m_documentCount; }
    int frameDocumentCount() const { return m_frameDocumentCount; }
    std::string takePopUp() { return std::exchange(m_popUp, {}); }

private:
    void handle(Json &message);
    void handlePageEvent(const std::string &method, const Json &event);
    void attachWorker(const std::string &session);
    int worldOf(const std::string &frame, Clock::time_point deadline);

    const std::shared_ptr<ChromiumProcess> m_process;
    const std::shared_ptr<Inbox> m_inbox = std::make_shared<Inbox>();
    std::string m_target;
    std::string m_session;
    std::set<std::string> m_workers;
    const std::atomic<bool> *m_stop = &neverStopped;
    Listener *m_listener = nullptr;
    bool m_isSound = true;
    bool m_hasCrashed = false;
    bool m_isDrawn = false;
    std::map<int, Json> m_replies; ///< Null while one is awaited.

    std::map<std::string, std::string> m_parents;
    std::map<std::string, int> m_worlds;
    std::set<int> m_worldsWithActions;
    std::set<std::string> m_loading;
    std::map<std::string, Clock::time_point> m_expected;
    int m_documentCount = 0;
    int m_frameDocumentCount = 0;
    int m_newEntries = 0; ///< At most so many, since the history was shortened.
    std::string m_popUp;
};

} // namespace sowl
