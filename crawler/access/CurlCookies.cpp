#include "crawler/access/CurlCookies.h"

#include "ontology/Handle.h"

#include <QByteArrayList>

namespace sowl {
namespace {

// libcurl speaks of cookies in the lines of a Netscape cookie file.
constexpr char httpOnlyMark[] = "#HttpOnly_";

std::string lineOf(const Cookie &cookie)
{
    const auto flag = [](bool isSet) { return isSet ? "\tTRUE\t" : "\tFALSE\t"; };
    return (cookie.isHttpOnly ? httpOnlyMark : "") + cookie.domain + flag(cookie.domain.starts_with('.')) + cookie.path
           + flag(cookie.isSecure) + std::to_string(cookie.isRemoved ? 1 : cookie.expiry) + '\t' + cookie.name + '\t'
           + cookie.value;
}

Cookie cookieOf(const QByteArray &line)
{
    const bool isHttpOnly = line.startsWith(httpOnlyMark);
    const QByteArrayList fields = line.mid(isHttpOnly ? qsizetype(qstrlen(httpOnlyMark)) : 0).split('\t');
    const auto text = [&](int index) { return fields.value(index).toStdString(); };
    return {text(0), text(2), text(5), text(6), text(3) == "TRUE", isHttpOnly, fields.value(4).toLongLong()};
}

} // namespace

void CurlCookies::takeChanges(CURL *easy)
{
    for (const Cookie &cookie : m_jar ? m_jar->changesSince(m_version) : std::vector<Cookie>()) {
        const auto known = m_known.find(cookie.key());
        if (known == m_known.end() ? cookie.isRemoved : cookie.saysTheSameAs(known->second))
            continue;
        curl_easy_setopt(easy, CURLOPT_COOKIELIST, lineOf(cookie).c_str());
        m_known[cookie.key()] = cookie;
    }
}

void CurlCookies::giveChanges(CURL *easy)
{
    curl_header *header = nullptr;
    curl_slist *lines = nullptr;
    if (!m_jar || curl_easy_header(easy, "Set-Cookie", 0, CURLH_HEADER, -1, &header) != CURLHE_OK)
        return;
    curl_easy_getinfo(easy, CURLINFO_COOKIELIST, &lines);
    const Handle<curl_slist, curl_slist_free_all> owner(lines);
    std::map<std::string, Cookie> before = std::exchange(m_known, {});
    for (; lines; lines = lines->next) {
        Cookie cookie = cookieOf(lines->data);
        cookie.isRemoved = cookie.expiry != 0 && cookie.expiry < time(nullptr);
        if (const auto known = before.extract(cookie.key()); !known || !cookie.saysTheSameAs(known.mapped()))
            m_jar->put(cookie);
        m_known[cookie.key()] = cookie;
    }
    for (auto &[key, cookie] : before) {
        cookie.isFromBrowser = false;
        if (!std::exchange(cookie.isRemoved, true))
            m_jar->put(cookie);
    }
}

} // namespace sowl
