#pragma once

#include "crawler/access/CookieJar.h"

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <set>
#include <vector>

namespace sowl {

class RememberedValues;

struct Credentials
{
    std::string user;
    std::string password;
};

/// Past one of these, a page fails.
struct Limits
{
    size_t bodyBytes = 64 << 20; ///< After decompression.
    size_t nesting = 4096;       ///< Elements open at once.
    size_t redirects = 20;
    size_t urlLength = 16'384;
    size_t chain = 100'000;                  ///< Pages that lead one to the next.
    size_t pageMemory = size_t(2000) << 20;  ///< Of one page in the browser.
    size_t dataBytes = size_t(16'000) << 20; ///< As `bodyBytes`, for data that stays on the disk.

    // These only say how data is read.
    size_t leastSpooled = 1 << 20;
    size_t pieceBytes = 64 << 10;
};

/// How a run gets its documents, with either engine.
struct HttpOptions
{
    std::chrono::milliseconds delay{100}; ///< Between the starts of two requests to one host.
    size_t concurrency = 4;
    size_t perHost = SIZE_MAX; ///< Requests under way to one host, within `concurrency`.
    std::chrono::milliseconds timeout{30'000};
    int attempts = 6;
    std::chrono::milliseconds firstRetryPause{500};
    std::string contact;  ///< An address for the site's owner, in the user agent.
    std::string encoding; ///< The scenario's setting, by which the address in a `<meta>` refresh is read.

    std::vector<std::string> headers;
    std::optional<Credentials> credentials; ///< For Basic, Digest and mailboxes.
    std::set<std::string> headerOrigins;    ///< Only these get the `headers` and the `credentials`.
    std::shared_ptr<CookieJar> cookies;     ///< Set if they are shared with a browser, or come from a file.
    std::vector<std::string> proxies;       ///< Taken in turn.
    std::string authoritiesFile;            ///< Certificates in PEM, trusted beside the system's.

    bool obeysRobots = true;
    bool allowsPrivate = false; ///< Whether a public page may lead to a private or loopback address.
    /// Takes the place of `isPublicAddress`, so that a server on this machine can stand for a public one.
    std::function<bool(const std::string &address, int port)> isPublic;
    Limits limits;
    std::shared_ptr<RememberedValues> remembered; ///< Null unless the scenario has such variables.

    /// What follows the browser's own user agent, or stands alone.
    std::string userAgent() const { return "crowler/" SOWL_VERSION + (contact.empty() ? "" : " (+" + contact + ')'); }
};

/// What stands before the `@` of a resolved address. Either half may be empty.
Credentials credentialsIn(std::string_view url);

/// Lets the origins of a run's start addresses have its headers and credentials, and their hosts over `https` too. If
/// there are no credentials and just one origin, takes those that its address holds.
void trustStartAddresses(HttpOptions &options, const std::vector<std::string> &urls);

} // namespace sowl
