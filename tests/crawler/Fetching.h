#pragma once

#include "crawler/access/Accessors.h"
#include "crawler/access/Pace.h"

#include <future>

namespace sowl {

/// Has the hosts' pace to itself.
template<auto create>
class LoneAccessor : public Accessor
{
public:
    explicit LoneAccessor(const HttpOptions &options) : m_pace(options), m_client(create(options, m_pace)) {}

    void getIfChanged(Request request, AccessData known, Done done) override
    {
        m_client->getIfChanged(std::move(request), std::move(known), std::move(done));
    }

private:
    Pace m_pace;
    std::unique_ptr<Accessor> m_client;
};

using LoneHttpClient = LoneAccessor<createHttpClient>;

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
