#include "crawler/access/ConnectionGuard.h"

#include "crawler/access/AddressRule.h"

#include <netinet/in.h>

namespace sowl {

void ConnectionGuard::begin(CurlHandle &curl, const Request &request, const HttpOptions &options)
{
    *this = {};
    m_options = &options;
    m_mustBePublic = !request.ledFrom.empty();
    curl.set(CURLOPT_OPENSOCKETFUNCTION, beforeConnecting);
    curl.set(CURLOPT_OPENSOCKETDATA, this);
    curl.set(CURLOPT_PREREQFUNCTION, beforeSending);
    curl.set(CURLOPT_PREREQDATA, this);
}

/// Even a connection that carries no request would tell which private ports are open.
curl_socket_t ConnectionGuard::beforeConnecting(void *guard, curlsocktype, curl_sockaddr *target)
{
    ConnectionGuard &self = *static_cast<ConnectionGuard *>(guard);
    // Both families have the port in the same place.
    const int port = ntohs(reinterpret_cast<const sockaddr_in &>(target->addr).sin_port);
    if (self.m_mustBePublic && !isPublicAddress(spellAddress(target->addr, target->addrlen), port, *self.m_options)) {
        self.m_hasRefused = true;
        return CURL_SOCKET_BAD;
    }
    self.m_hasAllowed = true;
    return socket(target->family, target->socktype | SOCK_CLOEXEC, target->protocol);
}

/// The connection may have been made for another request.
int ConnectionGuard::beforeSending(void *guard, char *address, char *, int port, int)
{
    ConnectionGuard &self = *static_cast<ConnectionGuard *>(guard);
    const bool isPublic = isPublicAddress(address, port, *self.m_options);
    self.m_hasAllowed = isPublic || !self.m_mustBePublic;
    self.m_hasRefused = !self.m_hasAllowed;
    self.m_isPublic = isPublic;
    return self.m_hasAllowed ? CURL_PREREQFUNC_OK : CURL_PREREQFUNC_ABORT;
}

Failure ConnectionGuard::refusal(CURLcode code) const
{
    // Of a host with both kinds of address, the public one may just be down.
    return code != CURLE_OK && m_hasRefused && !m_hasAllowed ? Failure(refusalOfPrivateAddress()) : Failure();
}

} // namespace sowl
