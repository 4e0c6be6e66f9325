#include "crawler/access/Tunnel.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Stop.h"
#include "crawler/base/Url.h"

#include <poll.h>

namespace sowl {
namespace {

constexpr int pollMilliseconds = int(stopInterval.count());

int isStopped(void *stop, curl_off_t, curl_off_t, curl_off_t, curl_off_t)
{
    return *static_cast<const std::atomic<bool> *>(stop) ? 1 : 0;
}

bool sendAll(int socket, std::string_view bytes, const std::atomic<bool> &stop)
{
    while (!bytes.empty() && !stop) {
        pollfd room{socket, POLLOUT, 0};
        if (poll(&room, 1, pollMilliseconds) <= 0)
            continue;
        const ssize_t count = ::send(socket, bytes.data(), bytes.size(), MSG_NOSIGNAL | MSG_DONTWAIT);
        if (count < 0)
            return false;
        bytes.remove_prefix(size_t(count));
    }
    return bytes.empty();
}

} // namespace

Result<std::unique_ptr<Tunnel>> Tunnel::open(const Request &request, const HttpOptions &options,
                                             const std::string &proxy, const std::atomic<bool> &stop)
{
    auto tunnel = std::make_unique<Tunnel>();
    CurlHandle &curl = tunnel->m_curl;
    curl.setUp(request.url, options, proxy);
    curl.set(CURLOPT_CONNECT_ONLY, 1L);
    curl.set(CURLOPT_HTTPPROXYTUNNEL, 1L);
    curl.set(CURLOPT_CONNECTTIMEOUT_MS, long(options.timeout.count()));
    curl.set(CURLOPT_NOPROGRESS, 0L);
    curl.set(CURLOPT_XFERINFOFUNCTION, isStopped);
    curl.set(CURLOPT_XFERINFODATA, &stop);
    tunnel->m_guard.begin(curl, request, options);
    // The connection would end with a multi handle of our own.
    const CURLcode code = curl_easy_perform(curl.get());
    if (code != CURLE_OK)
        return tunnel->m_guard.refusal(code).value_or(Error{curl.causeOf(code), 0, reason::network});
    return tunnel;
}

bool Tunnel::send(std::string_view bytes, const std::atomic<bool> &stop)
{
    while (!bytes.empty() && !stop) {
        size_t count = 0;
        const CURLcode code = curl_easy_send(m_curl.get(), bytes.data(), bytes.size(), &count);
        if (code != CURLE_OK && code != CURLE_AGAIN)
            return false;
        bytes.remove_prefix(count);
        if (pollfd room{m_curl.info<curl_socket_t>(CURLINFO_ACTIVESOCKET), POLLOUT, 0}; code == CURLE_AGAIN)
            poll(&room, 1, pollMilliseconds);
    }
    return bytes.empty();
}

void Tunnel::relay(int socket, const std::atomic<bool> &stop)
{
    std::array<char, 16'384> buffer{};
    std::array<pollfd, 2> ends{{{socket, POLLIN, 0}, {m_curl.info<curl_socket_t>(CURLINFO_ACTIVESOCKET), POLLIN, 0}}};
    for (size_t received = 0; !stop;) {
        // libcurl may hold more than the socket shows.
        poll(ends.data(), ends.size(), received > 0 ? 0 : pollMilliseconds);
        if (ends[0].revents != 0) {
            const ssize_t count = recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
            if (count <= 0 || !send({buffer.data(), size_t(count)}, stop))
                return;
        }
        received = 0;
        const CURLcode code = curl_easy_recv(m_curl.get(), buffer.data(), buffer.size(), &received);
        if (code != CURLE_AGAIN && (received == 0 || !sendAll(socket, {buffer.data(), received}, stop)))
            return;
    }
}

} // namespace sowl
