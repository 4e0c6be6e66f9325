#include "tests/support/TestServer.h"

#include <QSslKey>
#include <QSslSocket>
#include <QTcpServer>
#include <QThread>

#include <atomic>
#include <future>
#include <mutex>
#include <optional>

namespace sowl {
namespace {

/// How long a blocked thread may take to notice that the server ends.
constexpr int pollMilliseconds = 10;

QByteArray bytesOf(TestServer::Reply reply)
{
    if (reply.fault == TestServer::Fault::Verbatim)
        return reply.body;
    if (!reply.headers.contains("Content-Type"))
        reply.headers["Content-Type"] = "text/html";
    if (!reply.headers.contains("Content-Length"))
        reply.headers["Content-Length"] = QByteArray::number(reply.body.size());
    QByteArray head = "HTTP/1.1 " + QByteArray::number(reply.status) + " Status\r\n";
    for (const auto &[name, value] : reply.headers.asKeyValueRange())
        head += name + ": " + value + "\r\n";
    if (reply.fault == TestServer::Fault::Truncate)
        reply.body.truncate(reply.body.size() / 2);
    return head + "\r\n" + reply.body;
}

} // namespace

class TestServer::Listener
{
public:
    explicit Listener(QByteArray pem) : m_pem(std::move(pem))
    {
        std::future<quint16> port = m_listening.get_future();
        m_thread->start();
        m_port = port.get();
    }

    ~Listener()
    {
        m_stopping = true;
        join(*m_thread);
        for (const auto &connection : m_connections)
            join(*connection);
    }

    Q_DISABLE_COPY_MOVE(Listener)

    QString origin() const { return QString("%1://127.0.0.1:%2").arg(m_pem.isEmpty() ? "http" : "https").arg(m_port); }

    void route(const QByteArray &target, Handler handler)
    {
        const std::scoped_lock lock(m_mutex);
        m_routes[target] = std::move(handler);
    }

    QList<Request> requests() const
    {
        const std::scoped_lock lock(m_mutex);
        // Not a shared list: QList learns that it is alone again by a relaxed load, which orders nothing.
        return {m_requests.cbegin(), m_requests.cend()};
    }

private:
    /// Hands descriptors on, since a socket must be made on the thread that uses it.
    struct Acceptor : QTcpServer
    {
        void incomingConnection(qintptr descriptor) override { accepted(descriptor); }
        std::function<void(qintptr)> accepted;
    };

    // ThreadSanitizer does not see that `QThread::wait` follows a thread's work, so both ends also take a lock.
    QThread *threadFor(std::function<void()> work)
    {
        return QThread::create([this, work = std::move(work)] {
            work();
            const std::scoped_lock lock(m_mutex);
        });
    }

    void join(QThread &thread)
    {
        thread.wait();
        const std::scoped_lock lock(m_mutex);
    }

    void accept()
    {
        Acceptor acceptor;
        acceptor.accepted = [this](qintptr descriptor) {
            m_connections.emplace_back(threadFor([this, descriptor] { converse(descriptor); }))->start();
        };
        if (!acceptor.listen(QHostAddress::LocalHost))
            qFatal("The test server cannot listen: %s", qPrintable(acceptor.errorString()));
        m_listening.set_value(acceptor.serverPort());
        while (!m_stopping)
            acceptor.waitForNewConnection(pollMilliseconds);
    }

    std::unique_ptr<QTcpSocket> open(qintptr descriptor) const
    {
        if (m_pem.isEmpty()) {
            auto socket = std::make_unique<QTcpSocket>();
            socket->setSocketDescriptor(descriptor);
            return socket;
        }
        auto socket = std::make_unique<QSslSocket>();
        socket->setSocketDescriptor(descriptor);
        socket->setLocalCertificate(QSslCertificate(m_pem));
        socket->setPrivateKey(QSslKey(m_pem, QSsl::Rsa));
        socket->setPeerVerifyMode(QSslSocket::VerifyNone);
        socket->startServerEncryption();
        if (!socket->waitForEncrypted())
            socket->abort();
        return socket;
    }

    void converse(qintptr descriptor)
    {
        const std::unique_ptr<QTcpSocket> connection = open(descriptor);
        QTcpSocket &socket = *connection;
        while (const std::optional<Request> request = read(socket)) {
            const Reply reply = answer(*request);
            if (reply.fault == Fault::Stall)
                receiveUntil(socket, [] { return false; });
            if (reply.fault == Fault::Stall || reply.fault == Fault::HangUp)
                return;
            socket.write(bytesOf(reply));
            while (socket.bytesToWrite() > 0 && isOpen(socket))
                socket.waitForBytesWritten(pollMilliseconds);
            if (reply.fault != Fault::None)
                return;
        }
    }

    bool isOpen(const QTcpSocket &socket) const { return !m_stopping && socket.state() == QTcpSocket::ConnectedState; }

    bool receiveUntil(QTcpSocket &socket, const std::function<bool()> &isEnough) const
    {
        while (!isEnough() && isOpen(socket))
            socket.waitForReadyRead(pollMilliseconds);
        return isEnough();
    }

    std::optional<Request> read(QTcpSocket &socket) const
    {
        Request request;
        while (receiveUntil(socket, [&] { return socket.canReadLine(); })) {
            const QByteArray line = socket.readLine().trimmed();
            if (request.method.isEmpty()) {
                request.arrival = std::chrono::steady_clock::now();
                request.method = line.split(' ').value(0);
                request.target = line.split(' ').value(1);
            } else if (const qsizetype colon = line.indexOf(':'); colon > 0) {
                request.headers[line.left(colon).toLower()] = line.mid(colon + 1).trimmed();
            } else {
                const qint64 size = request.headers.value("content-length").toLongLong();
                if (!receiveUntil(socket, [&] { return socket.bytesAvailable() >= size; }))
                    break;
                request.body = socket.read(size);
                return request;
            }
        }
        return {};
    }

    Reply answer(Request request)
    {
        std::unique_lock lock(m_mutex);
        request.attempt = ++m_attempts[request.target];
        m_requests.append(request);
        const Handler handler = m_routes.value(request.target, m_routes.value(request.target.split('?').first()));
        lock.unlock();
        Reply reply = handler ? handler(request) : Reply{.body = "Not found", .status = 404};
        lock.lock(); // So that ThreadSanitizer sees `requests` follow what the handler did.
        return reply;
    }

    mutable std::mutex m_mutex; ///< Guards the next three.
    QMap<QByteArray, Handler> m_routes;
    QMap<QByteArray, int> m_attempts;
    QList<Request> m_requests;

    const QByteArray m_pem;
    std::atomic<bool> m_stopping = false;
    std::promise<quint16> m_listening;
    quint16 m_port = 0;
    std::vector<std::unique_ptr<QThread>> m_connections;
    std::unique_ptr<QThread> m_thread{threadFor([this] { accept(); })};
};

TestServer::TestServer() : TestServer(QByteArray()) {}

TestServer::TestServer(const QByteArray &pem) : m_listener(std::make_unique<Listener>(pem)) {}

TestServer::~TestServer() = default;

void TestServer::route(const QByteArray &target, Handler handler)
{
    m_listener->route(target, std::move(handler));
}

void TestServer::serve(const QByteArray &target, const QByteArray &body, const QByteArray &contentType)
{
    route(target, [=](const Request &) { return Reply{.body = body, .headers = {{"Content-Type", contentType}}}; });
}

void TestServer::redirect(const QByteArray &target, const QByteArray &location, int status)
{
    route(target, [=](const Request &) { return Reply{.status = status, .headers = {{"Location", location}}}; });
}

QString TestServer::url(const QString &target) const
{
    return m_listener->origin() + target;
}

QList<TestServer::Request> TestServer::requests() const
{
    return m_listener->requests();
}

int TestServer::requestCount(const QByteArray &target) const
{
    return int(std::ranges::count(requests(), target, &Request::target));
}

} // namespace sowl
