#pragma once

#include "crawler/access/CookieJar.h"
#include "crawler/access/Request.h"

#include <QString>

#include <chrono>
#include <functional>
#include <memory>
#include <set>
#include <vector>

namespace sowl {

struct HttpOptions
{
    std::chrono::milliseconds delay{100}; ///< Between the starts of two requests to one host.
    size_t concurrency = 4;
    std::chrono::milliseconds timeout{30'000};
    std::chrono::milliseconds firstRetryPause{500};
    std::vector<std::string> headers;
    std::set<std::string> headerOrigins; ///< Only these get the `headers`.
    std::shared_ptr<CookieJar> cookies;  ///< Set if they are shared with a browser.
};

struct Response
{
    long status = 0; ///< 0 for a file.
    std::string contentType;
    std::string location;
    std::string body;
    QString failure; ///< Why no whole response came.
};

/// Whether another attempt may fare better.
bool isPassingStatus(long status);

/// Runs requests on a thread of its own, with one cookie jar. It repeats what fails in passing, and follows no
/// redirect.
class HttpClient
{
public:
    static constexpr size_t largestBody = 64 << 20;

    explicit HttpClient(HttpOptions options);
    /// Drops what is not done, without calling back.
    ~HttpClient();
    Q_DISABLE_COPY_MOVE(HttpClient)

    /// `done` runs on the client's thread.
    void fetch(Request request, std::function<void(Response)> done);
    /// When a request that is made in another way may start, by the delay.
    std::chrono::steady_clock::time_point reserveTurn(const std::string &origin);

private:
    class Loop;
    std::unique_ptr<Loop> m_loop;
};

} // namespace sowl
