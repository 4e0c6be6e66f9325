#include "browser/chromium/DevTools.h"

#include "crawler/base/Process.h"
#include "ontology/Ascii.h"

#include <QDeadlineTimer>
#include <QRegularExpression>

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>

namespace sowl {
namespace {

constexpr std::chrono::seconds longestCall{60};
constexpr qsizetype longestComplaint = 4000;
/// Chromium reads from the first, and writes to the second.
constexpr std::array pipeDescriptors{3, 4};

/// Ours holds the scenario's secrets, and pages are untrusted.
QProcessEnvironment plainEnvironment()
{
    QProcessEnvironment environment;
    for (const char *name : {"PATH", "HOME", "TMPDIR", "TZ", "LD_LIBRARY_PATH", "FONTCONFIG_FILE", "FONTCONFIG_PATH"}) {
        if (qEnvironmentVariableIsSet(name))
            environment.insert(name, qEnvironmentVariable(name));
    }
    environment.insert("LANG", "C.UTF-8");
    return environment;
}

/// These are many and long, and nothing reads them.
bool isIdleTalk(std::string_view text)
{
    return std::ranges::any_of(std::array{R"({"method":"Network.data)", R"({"method":"Network.response)",
                                          R"({"method":"Network.webSocketFrame)", R"({"method":"Network.eventSource)"},
                               [=](const char *start) { return text.starts_with(start); });
}

Json parsed(std::string_view text)
{
    Json message = Json::parse(text, nullptr, false);
    if (!message.is_discarded())
        return message;
    // A page's text may hold half a surrogate pair.
    static const QRegularExpression surrogate(QStringLiteral(R"(\\u[dD][89a-fA-F]\w\w)"));
    return Json::parse(toQt(text).replace(surrogate, QStringLiteral(R"(\uFFFD)")).toStdString(), nullptr, false);
}

} // namespace

DevTools::DevTools(const QString &program, const QStringList &arguments)
{
    std::array ends{-1, -1};
    socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data());
    m_pipe = Socket(ends[0]);
    m_reader = std::jthread(&DevTools::run, this, program, arguments, Socket(ends[1]));
}

DevTools::~DevTools()
{
    shutdown(m_pipe.get(), SHUT_RDWR);
}

void DevTools::run(const QString &program, const QStringList &arguments, Socket farEnd)
{
    QProcess process;
    process.setProcessEnvironment(plainEnvironment());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setChildProcessModifier([descriptor = farEnd.get()] {
        confine({});
        const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, pipeDescriptors.back() + 1);
        for (const int target : pipeDescriptors)
            dup2(copy, target);
    });
    process.start(program, arguments);
    if (!process.waitForStarted(-1))
        return end(process.errorString());
    farEnd = Socket();
    const auto group = pid_t(process.processId());
    assert(group > 0); // Or `kill` would end our own group.

    QByteArray complaint;
    const auto readComplaint = [&] {
        process.setReadChannel(QProcess::StandardError);
        process.waitForReadyRead(0);
        complaint = (complaint + process.readAllStandardError()).right(longestComplaint);
    };
    std::string pending;
    std::vector<char> buffer(size_t(1) << 18);
    for (QDeadlineTimer reading;;) {
        constexpr int pause = 200;
        // A full pipe of messages would stall it.
        if (reading.hasExpired()) {
            readComplaint();
            reading.setRemainingTime(pause);
        }
        if (pollfd readable{m_pipe.get(), POLLIN, 0}; poll(&readable, 1, pause) <= 0)
            continue;
        const ssize_t count = recv(m_pipe.get(), buffer.data(), buffer.size(), 0);
        if (count <= 0)
            break;
        std::string_view bytes(buffer.data(), size_t(count));
        for (size_t zero = 0; (zero = bytes.find('\0')) != bytes.npos; bytes.remove_prefix(zero + 1))
            deliver(std::exchange(pending, {}).append(bytes.substr(0, zero)));
        pending += bytes;
    }
    readComplaint();
    // It keeps nothing, so it has nothing to save.
    kill(-group, SIGKILL);
    process.waitForFinished(-1);
    end(QString::fromUtf8(complaint + process.readAllStandardError()));
}

void DevTools::end(const QString &complaint)
{
    const std::scoped_lock lock(m_mutex);
    m_complaint = complaint;
    m_isRunning = false;
    for (const auto &[session, inbox] : m_sessions)
        inbox->post({{"method", endOfSession}, {"sessionId", session}});
    for (const auto &[id, inbox] : m_callers)
        inbox->post({});
}

QString DevTools::complaint() const
{
    const std::scoped_lock lock(m_mutex);
    return m_complaint;
}

void DevTools::deliver(std::string_view text)
{
    if (isIdleTalk(text))
        return;
    Json message = parsed(text);
    std::string session = textOf(message, "sessionId");
    if (textOf(message, "method") == "Target.detachedFromTarget") {
        session = textOf(message["params"], "sessionId");
        message = {{"method", endOfSession}, {"sessionId", session}};
    }
    const std::scoped_lock lock(m_mutex);
    if (const auto found = m_sessions.find(session); found != m_sessions.end())
        found->second->post(std::move(message));
    else if (const auto caller = m_callers.find(message.is_object() ? message.value("id", 0) : 0);
             caller != m_callers.end())
        caller->second->post(std::move(message));
}

void DevTools::write(int id, const std::string &session, std::string_view method, Json parameters)
{
    Json message{{"id", id}, {"method", method}, {"params", std::move(parameters)}};
    if (!session.empty())
        message["sessionId"] = session;
    const std::string text = message.dump(-1, ' ', false, Json::error_handler_t::replace);
    const std::scoped_lock lock(m_writing);
    for (std::string_view rest(text.c_str(), text.size() + 1); !rest.empty();) {
        const ssize_t count = ::send(m_pipe.get(), rest.data(), rest.size(), MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR)
            return;
        rest.remove_prefix(size_t(std::max<ssize_t>(count, 0)));
    }
}

int DevTools::send(const std::string &session, std::string_view method, Json parameters)
{
    const int id = ++m_lastId;
    write(id, session, method, std::move(parameters));
    return id;
}

Json DevTools::call(std::string_view method, Json parameters)
{
    const int id = ++m_lastId;
    const auto inbox = std::make_shared<Inbox>();
    std::unique_lock lock(m_mutex);
    if (!m_isRunning)
        return {};
    m_callers[id] = inbox;
    lock.unlock();
    write(id, {}, method, std::move(parameters));
    const std::deque<Json> replies = inbox->take(std::chrono::steady_clock::now() + longestCall);
    lock.lock();
    m_callers.erase(id);
    return replies.empty() ? Json() : member(replies.front(), "result");
}

void DevTools::route(const std::string &session, std::shared_ptr<Inbox> inbox)
{
    const std::scoped_lock lock(m_mutex);
    if (inbox)
        m_sessions[session] = std::move(inbox);
    else
        m_sessions.erase(session);
}

} // namespace sowl
