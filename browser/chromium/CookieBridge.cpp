#include "browser/chromium/CookieBridge.h"

namespace sowl {

void CookieBridge::giveToBrowser()
{
    const std::scoped_lock lock(m_mutex);
    for (const Cookie &cookie : m_jar->changesSince(m_version)) {
        const auto known = m_known.find(cookie.key());
        if (known == m_known.end() ? cookie.isRemoved : cookie.saysTheSameAs(known->second))
            continue;
        Json given{{"name", cookie.name}, {"value", cookie.value},     {"domain", cookie.domain},
                   {"path", cookie.path}, {"secure", cookie.isSecure}, {"httpOnly", cookie.isHttpOnly}};
        if (cookie.isRemoved || cookie.expiry != 0)
            given["expires"] = cookie.isRemoved ? 1 : cookie.expiry;
        // One by one, since one that it refuses would take the others with it.
        const bool isTaken = m_tools.call("Storage.setCookies", {{"cookies", Json::array({given})}}).is_object();
        if (isTaken && !cookie.isRemoved)
            m_known[cookie.key()] = cookie;
        else
            m_known.erase(cookie.key());
    }
}

void CookieBridge::takeFromBrowser()
{
    const std::scoped_lock lock(m_mutex);
    const Json all = m_tools.call("Storage.getCookies");
    if (!all.is_object())
        return;
    std::map<std::string, Cookie> earlier = std::exchange(m_known, {});
    for (const Json &given : member(all, "cookies")) {
        if (given.contains("partitionKey"))
            continue;
        const Cookie cookie{textOf(given, "domain"),
                            textOf(given, "path"),
                            textOf(given, "name"),
                            textOf(given, "value"),
                            flagOf(given, "secure"),
                            flagOf(given, "httpOnly"),
                            std::max<int64_t>(0, given.value("expires", int64_t(0)))};
        const auto known = earlier.extract(cookie.key());
        if (!known || !cookie.saysTheSameAs(known.mapped()))
            m_jar->put(cookie);
        m_known[cookie.key()] = cookie;
    }
    for (auto &[key, cookie] : earlier) {
        cookie.isRemoved = true;
        cookie.isFromView = false;
        m_jar->put(cookie);
    }
}

} // namespace sowl
