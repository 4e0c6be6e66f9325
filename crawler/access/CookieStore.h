#pragma once

#include "crawler/access/SetCookie.h"

#include <memory>

namespace sowl {

/// The cookies of our own requests, kept in step with a jar if there is one. libcurl's own store would take only 50
/// from an answer, and send only 150 or 8 kB, without a word.
class CookieStore
{
public:
    explicit CookieStore(std::shared_ptr<CookieJar> jar) : m_jar(std::move(jar)) { takeChanges(false); }

    /// Takes the value of a `Set-Cookie` header.
    void receive(std::string_view header, const CookieScope &scope);
    /// The value of the `Cookie` header, with the cookies of `given`, which is such a value too. A given cookie
    /// replaces one of its name that the jar began with, and gives way once the site sets or removes that name.
    /// `ofBrowser`, which is such a value too, takes the place of this store's cookies.
    std::string headerFor(const CookieScope &scope, std::string_view given,
                          std::optional<std::string_view> ofBrowser = {});

private:
    struct Entry
    {
        Cookie cookie;
        size_t order = 0;
        bool isFromSite = false;
    };

    void takeChanges(bool areFromSite);
    void keep(const Cookie &cookie, bool isFromSite);
    /// In the order of RFC 6265, 5.4, with those that are removed or expired.
    std::vector<const Entry *> entriesFor(const CookieScope &scope) const;

    std::shared_ptr<CookieJar> m_jar;
    uint64_t m_version = 0;
    std::map<std::string, std::map<std::string, Entry>> m_entries; ///< By domain, and then by key.
    size_t m_count = 0;
};

} // namespace sowl
