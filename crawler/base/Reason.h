#pragma once

#include <string_view>

/// The fixed names of the ways in which a page fails. Reports hold them, so none may change.
namespace sowl::reason {

inline constexpr std::string_view notFound = "not-found"; ///< 404, 410, or no such file or message.
inline constexpr std::string_view status = "http-status";
inline constexpr std::string_view network = "network";
inline constexpr std::string_view timeout = "timeout";
inline constexpr std::string_view credentials = "credentials";
inline constexpr std::string_view robots = "robots"; ///< Left out by a rule, which is no failure.
inline constexpr std::string_view robotsUnreachable = "robots-unreachable";
inline constexpr std::string_view crawlDelay = "crawl-delay"; ///< robots.txt asks for more patience than a run has.
inline constexpr std::string_view refused = "refused";        ///< The page that links there may not lead there.
inline constexpr std::string_view badAddress = "bad-address";
inline constexpr std::string_view unreadable = "unreadable";
inline constexpr std::string_view encoding = "encoding";              ///< The bytes of a value do not fit the page's.
inline constexpr std::string_view unexpectedPage = "unexpected-page"; ///< Such as a notice or a log-in form.
inline constexpr std::string_view total = "stated-total";             ///< A list has fewer rows than it says.
inline constexpr std::string_view invalidRdf = "invalid-rdf";
inline constexpr std::string_view extractor = "extractor"; ///< One of the user's own failed.
inline constexpr std::string_view notStored = "not-stored";
inline constexpr std::string_view required = "required-step";
inline constexpr std::string_view script = "script";
/// A warning that the browser may not have shown all of a page.
inline constexpr std::string_view unsure = "unsure";
inline constexpr std::string_view yield = "yield"; ///< A step finds far less than before.
inline constexpr std::string_view service = "look-up-service";
inline constexpr std::string_view miss = "look-up-miss"; ///< A warning, as is the next.
inline constexpr std::string_view tie = "look-up-tie";
inline constexpr std::string_view shape = "shape";
inline constexpr std::string_view other = "other";

// Each of these is also the flag that moves its limit.
inline constexpr std::string_view bodySize = "max-body";
inline constexpr std::string_view nesting = "max-nesting";
inline constexpr std::string_view redirects = "max-redirects";
inline constexpr std::string_view urlLength = "max-url-length";
inline constexpr std::string_view chain = "max-chain";
inline constexpr std::string_view pageMemory = "max-page-memory";
inline constexpr std::string_view patternTime = "max-pattern-time";

} // namespace sowl::reason
