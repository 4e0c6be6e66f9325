#pragma once

#include "ontology/Result.h"

#include <functional>
#include <map>
#include <memory>

namespace sowl::ping {

struct HttpRequest
{
    std::string client; ///< Its IP address.
    bool isPost = false;
    std::string path;
    std::string query; ///< As it was sent.
    std::string body;  ///< A multipart form comes as a plain one.
};

struct HttpAnswer
{
    int status = 200;
    std::string body;
    std::string contentType = "text/xml; charset=utf-8";
    std::map<std::string, std::string> headers;
    /// If set, it gives the body piece by piece, and then an empty one. An error cuts the answer off.
    std::function<Result<std::string>()> nextPiece;
};

/// Answers one request for each connection, each on a thread of its own, within limits on size, time and number.
class HttpServer
{
public:
    using Handler = std::function<HttpAnswer(const HttpRequest &)>;

    explicit HttpServer(Handler handler);
    /// Drops requests that have not arrived in full, and waits for the handlers.
    ~HttpServer();
    Q_DISABLE_COPY_MOVE(HttpServer)

    /// Gives the port, which it picks if `port` is 0.
    Result<int> listen(const std::string &address, int port);

private:
    struct Daemon;
    std::unique_ptr<Daemon> m_daemon;
};

} // namespace sowl::ping
