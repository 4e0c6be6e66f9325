#include "editor/model/page/PictureTaker.h"

namespace sowl {
namespace {

HttpOptions withOwnCookies(HttpOptions http)
{
    const auto given = std::exchange(http.cookies, std::make_shared<CookieJar>());
    uint64_t version = 0;
    for (const Cookie &cookie : given->changesSince(version))
        http.cookies->put(cookie);
    return http;
}

} // namespace

PictureTaker::PictureTaker(HttpOptions http, const Json &storage)
    : m_http(withOwnCookies(std::move(http))), m_browser(m_http.cookies, storage)
{
}

PictureTaker::Taken PictureTaker::load(const Request &request, const DownloadPtr &answer, int otherWidth)
{
    const std::scoped_lock lock(m_mutex);
    return take(m_navigator.load(request, answer), otherWidth);
}

PictureTaker::Taken PictureTaker::click(NodeId node)
{
    const std::scoped_lock lock(m_mutex);
    return take(m_navigator.perform({UserEvent::Kind::Click}, node), 0);
}

PictureTaker::Taken PictureTaker::take(const Rendering &rendering, int otherWidth)
{
    Json picture = rendering.snapshot ? m_navigator.tab().picture(otherWidth) : Json();
    if (!picture.is_object())
        return {rendering.failure.isEmpty() ? Tr::tr("the browser's page crashed") : rendering.failure};
    Taken taken{.texts = std::move(picture["texts"]), .url = textOf(picture, "url")};
    taken.picture = picture.dump(-1, ' ', true, Json::error_handler_t::replace);
    for (const Mishap &mishap : rendering.log.mishaps)
        taken.mishaps += mishap.message;
    return taken;
}

} // namespace sowl
