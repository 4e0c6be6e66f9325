#include "crawler/ping/server/HttpServer.h"

#include "crawler/access/AddressRule.h"
#include "crawler/ping/Protocol.h"
#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/Iri.h"

#include <microhttpd.h>

#include <condition_variable>
#include <netdb.h>
#include <thread>

namespace sowl::ping {
namespace {

using namespace std::chrono_literals;

constexpr size_t mostConnections = 512;
constexpr auto longestRequest = 10s;
constexpr auto longestAnswer = 10min;

/// Limits the number of a server's connections and their whole time, where libmicrohttpd limits only their silence.
/// It shuts sockets down and never closes one. Any thread may call it.
class Connections
{
public:
    using Id = uint64_t;

    /// Waits until one more may be added. False once they are closed.
    bool waitForRoom()
    {
        std::unique_lock lock(m_mutex);
        while (m_open.size() >= mostConnections && !m_isClosed) {
            // Idle connections must not keep out those who have something to say.
            const auto oldest = std::ranges::find_if(m_open, [](const auto &open) { return !open.second.hasArrived; });
            if (oldest != m_open.end() && Clock::now() - oldest->second.start > 1s) {
                shutdown(oldest->second.socket, SHUT_RDWR);
                m_open.erase(oldest);
            } else {
                m_removed.wait_for(lock, 100ms);
            }
        }
        return !m_isClosed;
    }

    Id add(int socket)
    {
        const std::scoped_lock lock(m_mutex);
        m_open.emplace(++m_lastId, Connection{socket});
        return m_lastId;
    }

    /// The whole request is there.
    void noteArrival(Id id)
    {
        const std::scoped_lock lock(m_mutex);
        if (const auto found = m_open.find(id); found != m_open.end())
            found->second.hasArrived = true;
    }

    /// To be called before the socket is closed. It may be called again.
    void remove(Id id)
    {
        const std::scoped_lock lock(m_mutex);
        m_open.erase(id);
        m_removed.notify_all();
    }

    /// Admits no more, drops requests that have not arrived, and gives the answers a moment to go out.
    void close()
    {
        std::unique_lock lock(m_mutex);
        m_isClosed = true;
        cutOffOverdue();
        m_removed.wait_for(lock, 2s, [this] { return m_open.empty(); });
    }

private:
    using Clock = std::chrono::steady_clock;

    struct Connection
    {
        int socket;
        Clock::time_point start = Clock::now();
        bool hasArrived = false;
    };

    /// With the mutex held.
    void cutOffOverdue()
    {
        std::erase_if(m_open, [this](const auto &open) {
            const Connection &connection = open.second;
            const Clock::duration age = Clock::now() - connection.start;
            const bool isOverdue = connection.hasArrived ? age > longestAnswer : m_isClosed || age > longestRequest;
            if (isOverdue)
                shutdown(connection.socket, SHUT_RDWR);
            return isOverdue;
        });
    }

    std::mutex m_mutex;
    std::condition_variable_any m_removed;
    std::map<Id, Connection> m_open; ///< The oldest first.
    Id m_lastId = 0;
    bool m_isClosed = false;
    std::jthread m_timer{[this](const std::stop_token &stop) {
        std::unique_lock lock(m_mutex);
        while (!m_removed.wait_for(lock, stop, std::chrono::milliseconds(200), [&] { return stop.stop_requested(); }))
            cutOffOverdue();
    }};
};

constexpr size_t largestHead = 64 << 10;
constexpr size_t largestBody = 64 << 10;
/// More than a head may take, so that most which are too large are read to their end and get a proper answer.
constexpr size_t memoryOfConnection = 4 * largestHead;
constexpr unsigned longestStallInSeconds = 30;
constexpr size_t blockSize = 32 << 10;

/// A connection carries only one request, so this lasts as long as the connection.
struct Exchange
{
    Connections::Id connection;
    HttpRequest request;
    bool hasHead = false;
    HttpAnswer answer;
    std::string unsent; ///< The rest of the answer's latest piece.
};

Exchange &exchangeOf(MHD_Connection *connection)
{
    return *static_cast<Exchange *>(
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context);
}

MHD_Result admit(void *connections, const sockaddr *, socklen_t)
{
    return static_cast<Connections *>(connections)->waitForRoom() ? MHD_YES : MHD_NO;
}

void noteConnection(void *all, MHD_Connection *connection, void **context, MHD_ConnectionNotificationCode event)
{
    auto &connections = *static_cast<Connections *>(all);
    if (event == MHD_CONNECTION_NOTIFY_STARTED) {
        const int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
        *context = new Exchange{connections.add(socket)};
    } else {
        const std::unique_ptr<Exchange> exchange(static_cast<Exchange *>(*context));
        connections.remove(exchange->connection);
    }
}

/// The library would split the query at each `&`, which a pinged address may hold unescaped.
void *keepQuery(void *, const char *target, MHD_Connection *connection)
{
    Exchange &exchange = exchangeOf(connection);
    if (const char *mark = target ? std::strchr(target, '?') : nullptr)
        exchange.request.query = mark + 1;
    return &exchange;
}

void noteEndOfRequest(void *connections, MHD_Connection *connection, void **, MHD_RequestTerminationCode)
{
    static_cast<Connections *>(connections)->remove(exchangeOf(connection).connection);
}

MHD_Result addPart(void *form, MHD_ValueKind, const char *name, const char *, const char *, const char *,
                   const char *bytes, uint64_t offset, size_t size)
{
    std::string &plain = *static_cast<std::string *>(form);
    if (offset == 0)
        plain += (plain.empty() ? "" : "&") + percentEncode(name ? name : "") + '=';
    plain += percentEncode({bytes, size});
    return MHD_YES;
}

/// Spells a multipart form as a plain one, and leaves any other body as it is.
std::string plainBodyOf(MHD_Connection *connection, const std::string &body)
{
    const char *type = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type");
    if (!type || !toLower(type).starts_with("multipart/form-data"))
        return body;
    std::string form;
    if (MHD_PostProcessor *parts = MHD_create_post_processor(connection, largestBody, addPart, &form)) {
        MHD_post_process(parts, body.data(), body.size());
        MHD_destroy_post_processor(parts);
    }
    return form;
}

HttpAnswer answerTo(MHD_Connection *connection, std::string_view method, HttpRequest request,
                    const HttpServer::Handler &handler)
{
    if (MHD_get_connection_info(connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)->header_size > largestHead)
        return {431, restAnswer({true, Tr::tr("The request is too large.")})};
    if (request.body.size() > largestBody)
        return {413, restAnswer({true, Tr::tr("The request is too large.")})};
    if (!isOneOf(method, {"GET", "HEAD", "POST"}))
        return {400, restAnswer({true, Tr::tr("The request was not understood.")})};
    const sockaddr &client = *MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    request.client = spellAddress(client, client.sa_family == AF_INET6 ? sizeof(sockaddr_in6) : sizeof(sockaddr_in));
    request.isPost = method == "POST";
    request.body = plainBodyOf(connection, request.body);
    return handler(request);
}

ssize_t readPieces(void *context, uint64_t, char *block, size_t size)
{
    Exchange &exchange = *static_cast<Exchange *>(context);
    if (exchange.unsent.empty()) {
        Result<std::string> piece = exchange.answer.nextPiece();
        if (!piece)
            return MHD_CONTENT_READER_END_WITH_ERROR;
        if (piece->empty())
            return MHD_CONTENT_READER_END_OF_STREAM;
        exchange.unsent = std::move(*piece);
    }
    const size_t count = exchange.unsent.copy(block, size);
    exchange.unsent.erase(0, count);
    return ssize_t(count);
}

MHD_Result sendAnswer(MHD_Connection *connection, Exchange &exchange)
{
    HttpAnswer &answer = exchange.answer;
    Handle<MHD_Response, MHD_destroy_response> response;
    if (answer.nextPiece)
        response.reset(MHD_create_response_from_callback(MHD_SIZE_UNKNOWN, blockSize, readPieces, &exchange, nullptr));
    else
        response.reset(MHD_create_response_from_buffer(answer.body.size(), answer.body.data(), MHD_RESPMEM_MUST_COPY));
    if (!response)
        return MHD_NO;
    answer.headers.insert({{"Content-Type", answer.contentType},
                           {"Connection", "close"},
                           {"X-Content-Type-Options", "nosniff"},
                           {"Cache-Control", "no-store"}});
    for (const auto &[name, value] : answer.headers)
        MHD_add_response_header(response.get(), name.c_str(), value.c_str());
    return MHD_queue_response(connection, unsigned(answer.status), response.get());
}

/// The library would do this too, but loses the cause of a failure. It closes the socket.
Result<int> listenAt(const addrinfo &place)
{
    const int socket = ::socket(place.ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    const int yes = 1;
    const int no = 0;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    if (place.ai_family == AF_INET6)
        setsockopt(socket, IPPROTO_IPV6, IPV6_V6ONLY, &no, sizeof no);
    if (bind(socket, place.ai_addr, place.ai_addrlen) == 0 && ::listen(socket, SOMAXCONN) == 0)
        return socket;
    const Error error{qt_error_string()};
    close(socket);
    return error;
}

} // namespace

struct HttpServer::Daemon
{
    /// It is called for the head, for each part of the body, and once more at the end.
    static MHD_Result receive(void *daemon, MHD_Connection *connection, const char *path, const char *method,
                              const char * /*version*/, const char *bytes, size_t *size, void ** /*context*/)
    {
        Exchange &exchange = exchangeOf(connection);
        if (!std::exchange(exchange.hasHead, true))
            return MHD_YES;
        if (const size_t count = std::exchange(*size, 0); count > 0) {
            // An excess is read too: closing with unread bytes resets the connection, and could destroy the answer.
            if (exchange.request.body.size() <= largestBody)
                exchange.request.body.append(bytes, count);
            return MHD_YES;
        }
        Daemon &self = *static_cast<Daemon *>(daemon);
        self.connections.noteArrival(exchange.connection);
        exchange.request.path = path;
        exchange.answer = answerTo(connection, method, std::move(exchange.request), self.handler);
        return sendAnswer(connection, exchange);
    }

    const Handler handler;
    Connections connections;
    Handle<MHD_Daemon, MHD_stop_daemon> library; ///< Last, since its threads use the others.
};

HttpServer::HttpServer(Handler handler) : m_daemon(new Daemon{std::move(handler)}) {}

HttpServer::~HttpServer()
{
    m_daemon->connections.close();
}

Result<int> HttpServer::listen(const std::string &address, int port)
{
    assert(!m_daemon->library);
    const addrinfo wanted{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
    addrinfo *found = nullptr;
    if (const int code = getaddrinfo(address.c_str(), std::to_string(port).c_str(), &wanted, &found))
        return Error{QString::fromUtf8(gai_strerror(code))};
    const Handle<addrinfo, freeaddrinfo> place(found);

    const Result<int> socket = listenAt(*place);
    if (!socket)
        return socket.error();

    // A ping holds its thread while it waits for the verdict.
    const unsigned flags = MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC;
    Connections *connections = &m_daemon->connections;
    const auto option = [](MHD_OPTION name, auto value, void *pointer = nullptr) {
        return MHD_OptionItem{name, intptr_t(value), pointer};
    };
    const std::array options{option(MHD_OPTION_LISTEN_SOCKET, *socket),
                             option(MHD_OPTION_CONNECTION_MEMORY_LIMIT, memoryOfConnection),
                             option(MHD_OPTION_CONNECTION_TIMEOUT, longestStallInSeconds),
                             option(MHD_OPTION_STRICT_FOR_CLIENT, -1), // Old clients send bare spaces, and no Host.
                             option(MHD_OPTION_NOTIFY_CONNECTION, noteConnection, connections),
                             option(MHD_OPTION_URI_LOG_CALLBACK, keepQuery),
                             option(MHD_OPTION_NOTIFY_COMPLETED, noteEndOfRequest, connections),
                             option(MHD_OPTION_END, 0)};
    m_daemon->library.reset(MHD_start_daemon(flags, uint16_t(port), admit, connections, Daemon::receive, m_daemon.get(),
                                             MHD_OPTION_ARRAY, options.data(), MHD_OPTION_END));
    if (!m_daemon->library)
        return Error{qt_error_string()};
    return MHD_get_daemon_info(m_daemon->library.get(), MHD_DAEMON_INFO_BIND_PORT)->port;
}

} // namespace sowl::ping
