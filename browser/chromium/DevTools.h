#pragma once

#include "browser/chromium/Inbox.h"
#include "browser/chromium/Socket.h"

#include <atomic>
#include <thread>

namespace sowl {

/// A Chromium process, and the pipe over which it speaks the DevTools protocol. It ends with this, or with our own
/// process. Any thread may call it.
class DevTools
{
public:
    /// The method of the message that a session gets when its page or the browser is gone.
    static constexpr std::string_view endOfSession = "Inspector.detached";

    DevTools(const QString &program, const QStringList &arguments);
    ~DevTools();
    Q_DISABLE_COPY_MOVE(DevTools)

    bool isRunning() const { return m_isRunning; }
    /// The last that it wrote on its standard error, once it has ended.
    QString complaint() const;

    /// Gives the id that the reply will have.
    int send(const std::string &session, std::string_view method, Json parameters);
    /// Asks the browser itself, and waits. Null after an error.
    Json call(std::string_view method, Json parameters = Json::object());
    /// The session's replies and events go to `inbox`, or nowhere if that is null.
    void route(const std::string &session, std::shared_ptr<Inbox> inbox);

private:
    void run(const QString &program, const QStringList &arguments, Socket farEnd);
    void write(int id, const std::string &session, std::string_view method, Json parameters);
    void deliver(std::string_view text);
    void end(const QString &complaint);

    Socket m_pipe;
    std::atomic<bool> m_isRunning = true;
    std::atomic<int> m_lastId = 0;
    std::mutex m_writing;
    mutable std::mutex m_mutex; ///< Guards the three below.
    std::map<std::string, std::shared_ptr<Inbox>> m_sessions;
    std::map<int, std::shared_ptr<Inbox>> m_callers;
    QString m_complaint;
    std::jthread m_reader;
};

} // namespace sowl
