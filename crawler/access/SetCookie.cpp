#include "crawler/access/SetCookie.h"

#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <QHostAddress>
#include <QNetworkCookie>
#include <QNetworkCookieJar>
#include <QUrl>

#include <curl/curl.h>

namespace sowl {
namespace {

/// Qt has the list of public suffixes, such as `co.uk`, and tells of it only in this way.
bool isOfOneOwner(const std::string &domain, const std::string &host)
{
    QNetworkCookie probe("a", "b");
    probe.setDomain(u'.' + QUrl::fromAce(domain.substr(1).c_str()));
    QUrl url;
    url.setHost(toQt(host));
    return QNetworkCookieJar().setCookiesFromUrl({probe}, url);
}

/// Empty if the host may not name that domain.
std::string domainFor(const QByteArray &attribute, const CookieScope &scope)
{
    const std::string name = toLower(attribute.mid(attribute.startsWith('.') ? 1 : 0).toStdString());
    const std::string domain = '.' + name;
    if (contains(scope.domains(), domain) && (name == scope.host || isOfOneOwner(domain, scope.host)))
        return domain;
    return name.empty() || name == scope.host ? scope.host : std::string();
}

std::string pathFor(const QByteArray &attribute, const CookieScope &scope)
{
    const QByteArray path = QByteArray(attribute).replace('"', "");
    return path.startsWith('/') ? path.toStdString() : scope.path.substr(0, std::max<size_t>(scope.path.rfind('/'), 1));
}

/// 0 for the end of the session.
int64_t expiryFor(const QByteArray &mostAge, const QByteArray &date)
{
    constexpr qlonglong longestAge = 1LL << 32;
    bool isNumber = false;
    if (const qlonglong seconds = mostAge.toLongLong(&isNumber); isNumber)
        return seconds > 0 ? time(nullptr) + std::min(seconds, longestAge) : 1;
    const time_t parsed = curl_getdate(date.constData(), nullptr);
    return parsed == -1 ? 0 : std::max<int64_t>(parsed, 1);
}

bool keepsPromiseOfName(const Cookie &cookie)
{
    if (cookie.name.starts_with("__Host-"))
        return cookie.isSecure && cookie.path == "/" && !cookie.domain.starts_with('.');
    return cookie.isSecure || !cookie.name.starts_with("__Secure-");
}

} // namespace

CookieScope::CookieScope(std::string_view url)
{
    const std::string address = withoutCredentials(url.substr(0, url.find_first_of("?#")));
    host = toLower(hostOf(address));
    path = address.substr(originOf(address).size());
    if (path.empty())
        path.push_back('/');
    isSecure = url.starts_with("https:") || isOneOf(host, {"localhost", "127.0.0.1", "[::1]"});
}

std::vector<std::string> CookieScope::domains() const
{
    std::vector<std::string> all{host};
    const bool isName = QHostAddress(toQt(host).remove(u'[').remove(u']')).isNull();
    const std::string dotted = isName ? '.' + host : std::string();
    for (size_t dot = dotted.find('.'); dot != dotted.npos; dot = dotted.find('.', dot + 1))
        all.push_back(dotted.substr(dot));
    return all;
}

bool CookieScope::isUnderPath(std::string_view cookiePath) const
{
    return path.starts_with(cookiePath)
           && (path.size() == cookiePath.size() || cookiePath.ends_with('/') || path[cookiePath.size()] == '/');
}

std::optional<Cookie> parseSetCookie(std::string_view header, const CookieScope &scope)
{
    const QByteArrayList parts = QByteArray(header.data(), qsizetype(header.size())).trimmed().split(';');
    const auto nameOf = [](const QByteArray &part) { return part.split('=').first().trimmed(); };
    const auto valueOf = [](const QByteArray &part) {
        return part.contains('=') ? part.mid(part.indexOf('=') + 1).trimmed() : QByteArray();
    };
    std::map<QByteArray, QByteArray> attributes;
    for (const QByteArray &part : parts.mid(1))
        attributes[nameOf(part).toLower()] = valueOf(part);

    Cookie cookie{.domain = domainFor(attributes["domain"], scope),
                  .path = pathFor(attributes["path"], scope),
                  .name = nameOf(parts.first()).toStdString(),
                  .value = valueOf(parts.first()).toStdString(),
                  .isSecure = attributes.contains("secure"),
                  .isHttpOnly = attributes.contains("httponly"),
                  .expiry = expiryFor(attributes["max-age"], attributes["expires"])};
    cookie.isRemoved = !cookie.isAlive();
    const auto isControl = [](char c) { return isAscii(c) && c < ' ' && c != '\t'; };
    if (cookie.name.empty() || !parts.first().contains('=') || std::ranges::any_of(parts.first(), isControl))
        return {};
    if (cookie.domain.empty() || (cookie.isSecure && !scope.isSecure) || !keepsPromiseOfName(cookie))
        return {};
    return cookie;
}

} // namespace sowl
