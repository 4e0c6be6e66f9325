#pragma once

#include "crawler/access/CookieJar.h"

#include <optional>

namespace sowl {

/// The parts of an address that decide which cookies it may set and get.
struct CookieScope
{
    /// `url` is resolved, and of the web.
    explicit CookieScope(std::string_view url);

    /// As cookies name them: the host, and with a leading dot the host and each domain above it.
    std::vector<std::string> domains() const;
    bool isUnderPath(std::string_view cookiePath) const;

    std::string host;
    std::string path;
    bool isSecure = false; ///< As in a browser, this machine is so without `https` too.
};

/// Reads the value of a `Set-Cookie` header (RFC 6265, 5.2 and 5.3). Nothing if `scope` may not set that cookie.
std::optional<Cookie> parseSetCookie(std::string_view header, const CookieScope &scope);

} // namespace sowl
