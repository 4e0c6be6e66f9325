#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/Body.h"
#include "crawler/access/CookieStore.h"
#include "crawler/access/CurlHandle.h"
#include "crawler/access/PageRequest.h"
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

/// One request over all its attempts, and its part of libcurl.
class Transfer
{
public:
    Transfer(const HttpOptions &options, Request request, AccessData known, Accessor::Done done);

    /// Sets `curl` up for the next attempt. With no `proxy`, the environment decides.
    void begin(CurlHandle &curl, const std::string &proxy, CookieStore &cookies);
    /// Reads the attempt's outcome.
    Attempt end(CURLcode code);
    void deliver() { m_done(std::move(m_response)); }
    /// Delivers the last attempt's failure, or `cause` if there was none.
    void giveUp(Error cause);

    bool isCancelled() const { return m_request.ofPage && m_request.ofPage->isCancelled; }
    /// Whether it is a page's stream of events that has paused, or gone on for long. A browser takes only whole
    /// answers.
    bool hasStreamedEnough(Attempt::Clock::time_point now) const;
    /// Whether the attempt tells how the host is.
    bool tellsOfHost(const Attempt &attempt) const;
    bool mayRepeat(const Attempt &attempt) const;

    const std::string &origin() const { return m_origin; }
    /// Whether the last attempt got no further than its proxy.
    bool failedAtProxy() const { return m_failedAtProxy; }
    bool hasCredentials() const { return m_options.credentials && isTrusted(); }

    Failures failures;
    size_t passedProxies = 0; ///< Since the last attempt that counted.
    bool needsFreshLogin = false;

private:
    bool receiveHeadLine(std::string_view line);
    bool receive(std::string_view bytes);
    void extendTimeForData();
    bool hasDifferingLengths() const;

    void setMethod();
    void setHeaders();
    void setCookies();

    Attempt::End readOutcome(CURLcode code);
    Attempt::End readCurlFailure(CURLcode code);
    void readAnswer(long status);
    Attempt::End fail(Attempt::End end, const QString &message, std::string_view reason);
    bool isProxysFault(CURLcode code) const;
    bool isTrusted() const { return m_options.headerOrigins.contains(m_origin); }
    /// The value of one of the scenario's headers, if this origin gets them.
    std::string_view givenHeader(std::string_view name) const;
    CookieScope cookieScope() const;
    size_t mostBytes() const { return m_request.firstBytes ? m_request.firstBytes : m_options.limits.bodyBytes; }

    const HttpOptions &m_options;
    const Request m_request;
    const AccessData m_known;
    const Accessor::Done m_done;
    const std::string m_origin;
    const Attempt::Clock::time_point m_askedAt = Attempt::Clock::now();

    // Of the latest attempt.
    CurlHandle *m_curl = nullptr;
    std::string m_proxy;
    CookieStore *m_cookies = nullptr;
    std::vector<std::string> m_givenHeaders;
    size_t m_cookieBytes = 0;
    Attempt::Clock::time_point m_start;
    std::optional<Attempt::Clock::time_point> m_streamedAt; ///< When a stream of events last gave something.
    Failure m_refusal;                                      ///< Set by a callback that ends the attempt for good.
    ConnectionGuard m_guard;
    size_t m_spooledSteps = 0;
    bool m_hasWholeHead = false;
    bool m_hasDifferingLengths = false;
    bool m_failedAtProxy = false;
    std::optional<Body> m_body;
    Response m_response;
};

} // namespace sowl
