#pragma once

#include "crawler/access/Transfer.h"

namespace sowl {

/// A bare connection to a host, by the address rule and through a proxy, for a WebSocket of the browser.
class Tunnel
{
public:
    /// `options` must outlive it.
    static Result<std::unique_ptr<Tunnel>> open(const Request &request, const HttpOptions &options,
                                                const std::string &proxy, const std::atomic<bool> &stop);

    /// Passes bytes both ways between the host and `socket`, until one of them ends or `stop` is set.
    void relay(int socket, const std::atomic<bool> &stop);

private:
    bool send(std::string_view bytes, const std::atomic<bool> &stop);

    ConnectionGuard m_guard;
    CurlHandle m_curl;
};

} // namespace sowl
