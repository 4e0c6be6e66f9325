#include "crawler/access/Sender.h"

#include "crawler/base/Url.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t longestReferrer = 4096;
constexpr const char *hiddenOrigin = "null";

} // namespace

Sender senderOf(std::string_view pageUrl, std::string_view url)
{
    if (pageUrl.empty())
        return {};
    if (!isWebUrl(pageUrl) || (pageUrl.starts_with("https:") && !url.starts_with("https:")))
        return {.origin = hiddenOrigin};
    const std::string origin = originOf(pageUrl);
    const std::string address = withoutCredentials(withoutFragment(pageUrl));
    const bool isToldWhole = origin == originOf(url) && address.size() <= longestReferrer;
    return {origin, isToldWhole ? address : origin + '/'};
}

Sender senderAfterRedirect(const Request &request, const Request &next)
{
    Sender sender{.referrer = senderOf(request.sender.referrer, next.url).referrer};
    // As in Chromium, a form that one origin hands to another no longer speaks for its page.
    if (next.form && !request.sender.origin.empty())
        sender.origin = originOf(next.url) == originOf(request.url) ? request.sender.origin : hiddenOrigin;
    return sender;
}

HeaderList senderHeadersOf(const Request &request, const HttpOptions &options)
{
    HeaderList headers;
    const auto add = [&](const std::string &name, const std::string &value) {
        const auto setsIt = [&](const std::string &line) {
            return equalIgnoringCase(line.substr(0, line.find(':')), name)
                   && options.headerOrigins.contains(originOf(request.url));
        };
        if (!value.empty() && std::ranges::none_of(options.headers, setsIt))
            headers.emplace_back(name, value);
    };
    add("Origin", request.sender.origin);
    add("Referer", request.sender.referrer);
    return headers;
}

} // namespace sowl
