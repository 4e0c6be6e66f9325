#pragma once

#include <optional>
#include <string>
#include <string_view>

class QUrl;

namespace sowl {

/// The address that a browser goes to for `link` on a page at `base`, whose encoding spells the query.
std::optional<std::string> resolveUrl(std::string_view link, std::string_view base = {},
                                      const std::string &encoding = {});

/// The same for a `Location` header. Its bytes go to the server as they came, whatever their encoding.
std::optional<std::string> resolveLocation(std::string_view location, std::string_view base);

/// As a browser takes a link: trimmed, and without tabs and line ends.
std::string withoutControls(std::string_view link);
std::string_view withoutFragment(std::string_view url);
inline std::string_view withoutQuery(std::string_view url)
{
    return url.substr(0, url.find('?'));
}
/// Without the `user:password@` part, for output and messages.
std::string withoutCredentials(std::string_view url);
/// `scheme://host:port` of a resolved address.
std::string originOf(std::string_view url);
/// Of a resolved address. That of IPv6 keeps its brackets.
std::string hostOf(std::string_view url);

/// Whether both are under one registered domain, as `www.example.org` and `api.example.org` are, or have one host.
bool areOfOneSite(std::string_view url, std::string_view other);

/// Whether it is an `http` or `https` address.
bool isWebUrl(std::string_view url);
/// The same, and it has a host.
bool isWebUrl(const QUrl &url);

inline bool isFileUrl(std::string_view url)
{
    return url.starts_with("file:");
}

/// `javascript:` and a bare `#`, which only a click gives meaning to.
bool isScriptLink(std::string_view link);
/// Those, and links that open something other than a page.
bool isPassedOver(std::string_view link);

} // namespace sowl
