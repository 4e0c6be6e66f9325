#pragma once

#include "crawler/access/CurlHandle.h"
#include "crawler/base/Request.h"
#include "ontology/Result.h"

namespace sowl {

/// The address rule's part in one attempt of libcurl. It judges the very address that is connected to, so neither its
/// spelling nor a name that changes its meaning gets past.
class ConnectionGuard
{
public:
    /// A request with a `ledFrom` may use only public addresses. `options` must outlive the attempt.
    void begin(CurlHandle &curl, const Request &request, const HttpOptions &options);
    /// Set if the attempt failed for the rule.
    Failure refusal(CURLcode code) const;
    /// Of the connection, if one was made.
    std::optional<bool> isPublic() const { return m_isPublic; }

private:
    static curl_socket_t beforeConnecting(void *guard, curlsocktype, curl_sockaddr *target);
    static int beforeSending(void *guard, char *address, char *, int port, int);

    const HttpOptions *m_options = nullptr;
    bool m_mustBePublic = false;
    bool m_hasRefused = false;
    bool m_hasAllowed = false;
    std::optional<bool> m_isPublic;
};

} // namespace sowl
