#include "crawler/access/CookieStore.h"

#include <QByteArrayList>

#include <set>

namespace sowl {
namespace {

/// Each as `name=value`, with its name.
std::vector<std::pair<std::string, QByteArray>> cookiesIn(std::string_view header)
{
    std::vector<std::pair<std::string, QByteArray>> cookies;
    for (const QByteArray &pair : QByteArray(header.data(), qsizetype(header.size())).split(';')) {
        if (!pair.trimmed().isEmpty())
            cookies.emplace_back(pair.split('=').first().trimmed().toStdString(), pair.trimmed());
    }
    return cookies;
}

} // namespace

void CookieStore::takeChanges(bool areFromSite)
{
    for (const Cookie &cookie : m_jar ? m_jar->changesSince(m_version) : std::vector<Cookie>())
        keep(cookie, areFromSite);
}

void CookieStore::keep(const Cookie &cookie, bool isFromSite)
{
    const auto [place, isNew] = m_entries[cookie.domain].try_emplace(cookie.key());
    Entry &entry = place->second;
    entry = {cookie, isNew ? ++m_count : entry.order, isFromSite};
}

void CookieStore::receive(std::string_view header, const CookieScope &scope)
{
    const std::optional<Cookie> cookie = parseSetCookie(header, scope);
    if (!cookie)
        return;
    takeChanges(true);
    const auto &known = m_entries[cookie->domain];
    const auto old = known.find(cookie->key());
    if (old != known.end() && old->second.cookie.isSecure && old->second.cookie.isAlive() && !scope.isSecure)
        return;
    if (m_jar && (old != known.end() || !cookie->isRemoved))
        m_jar->put(*cookie);
    keep(*cookie, true);
}

std::vector<const CookieStore::Entry *> CookieStore::entriesFor(const CookieScope &scope) const
{
    std::vector<const Entry *> found;
    for (const std::string &domain : scope.domains()) {
        const auto entries = m_entries.find(domain);
        if (entries == m_entries.end())
            continue;
        for (const auto &[key, entry] : entries->second) {
            if (scope.isUnderPath(entry.cookie.path) && (scope.isSecure || !entry.cookie.isSecure))
                found.push_back(&entry);
        }
    }
    std::ranges::sort(found, {},
                      [](const Entry *entry) { return std::pair(-ssize(entry->cookie.path), entry->order); });
    return found;
}

std::string CookieStore::headerFor(const CookieScope &scope, std::string_view given,
                                   std::optional<std::string_view> ofBrowser)
{
    takeChanges(true);
    const std::vector<const Entry *> entries = entriesFor(scope);
    std::set<std::string> namesFromSite;
    for (const Entry *entry : entries) {
        if (entry->isFromSite)
            namesFromSite.insert(entry->cookie.name);
    }

    QByteArrayList pairs;
    std::set<std::string> givenNames;
    for (const auto &[name, pair] : cookiesIn(given)) {
        givenNames.insert(name);
        if (!namesFromSite.contains(name))
            pairs += pair;
    }
    if (ofBrowser) {
        for (const auto &[name, pair] : cookiesIn(*ofBrowser)) {
            if (namesFromSite.contains(name) || !givenNames.contains(name))
                pairs += pair;
        }
        return pairs.join("; ").toStdString();
    }
    for (const Entry *entry : entries) {
        const Cookie &cookie = entry->cookie;
        if (cookie.isAlive() && !cookie.name.empty() && (entry->isFromSite || !givenNames.contains(cookie.name)))
            pairs += QByteArray::fromStdString(cookie.name + '=' + cookie.value);
    }
    return pairs.join("; ").toStdString();
}

} // namespace sowl
