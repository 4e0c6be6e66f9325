#pragma once

#include "crawler/access/HttpClient.h"

#include <future>

namespace sowl {

/// Has the hosts' pace to itself.
struct LoneHttpClient : private Pace, public HttpClient
{
    explicit LoneHttpClient(const HttpOptions &options) : Pace(options), HttpClient(options, *this) {}
};

/// Waits for the accessor's answer.
inline Response fetch(Accessor &accessor, const Request &request, const AccessData &known = {})
{
    const auto promise = std::make_shared<std::promise<Response>>();
    std::future<Response> future = promise->get_future();
    accessor.getIfChanged(request, known, [promise](Response response) { promise->set_value(std::move(response)); });
    return future.get();
}

inline QString textOrReason(Accessor &accessor, const QString &url)
{
    const Response response = fetch(accessor, {url.toStdString()});
    return toQt(response.kind == Response::Kind::Content ? response.body : response.error.reason);
}

} // namespace sowl
