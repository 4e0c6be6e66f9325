#pragma once

#include <atomic>
#include <ctime>
#include <map>
#include <mutex>
#include <string>
#include <vector>

namespace sowl {

struct Cookie
{
    std::string domain; ///< With a leading dot if it covers subdomains.
    std::string path;
    std::string name;
    std::string value;
    bool isSecure = false;
    bool isHttpOnly = false;
    int64_t expiry = 0; ///< In seconds since 1970; 0 is the end of the session.
    bool isRemoved = false;
    bool isFromView = false; ///< The editor's view has it already.

    std::string key() const { return domain + '\t' + path + '\t' + name; }
    bool isAlive() const { return !isRemoved && (expiry == 0 || expiry >= std::time(nullptr)); }
    bool saysTheSameAs(const Cookie &other) const
    {
        return isRemoved == other.isRemoved && (isRemoved || (value == other.value && expiry <= other.expiry + 1));
    }
};

/// Where the two engines meet: each keeps cookies of its own, puts its changes here and takes the other's.
class CookieJar
{
public:
    void put(const Cookie &cookie)
    {
        const std::scoped_lock lock(m_mutex);
        const auto [entry, isNew] = m_entries.try_emplace(cookie.key());
        if (isNew || !cookie.saysTheSameAs(entry->second.first))
            entry->second = {cookie, ++m_version};
    }

    /// Brings `version` up to date.
    std::vector<Cookie> changesSince(uint64_t &version) const
    {
        std::vector<Cookie> changes;
        if (version == m_version)
            return changes;
        const std::scoped_lock lock(m_mutex);
        for (const auto &[key, entry] : m_entries) {
            if (entry.second > version)
                changes.push_back(entry.first);
        }
        version = m_version;
        return changes;
    }

private:
    mutable std::mutex m_mutex;
    std::map<std::string, std::pair<Cookie, uint64_t>> m_entries;
    std::atomic<uint64_t> m_version = 0;
};

} // namespace sowl
