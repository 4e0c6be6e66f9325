#include "crawler/base/Url.h"

#include "crawler/base/Spellings.h"
#include "ontology/Ascii.h"
#include "ontology/ByteScan.h"
#include "ontology/Iri.h"
#include "ontology/Result.h"

#include <QUrl>

#include <libpsl.h>

namespace sowl {
namespace {

bool isBlank(char c)
{
    return static_cast<unsigned char>(c) <= ' ';
}

/// Where `user:password@host:port` stands in `scheme://…` or `//…`.
std::optional<TextSpan> authorityOf(std::string_view url)
{
    const size_t scheme = schemeOf(url).size();
    const size_t start = scheme == 0 ? 2 : scheme + 3;
    if (!url.substr(start - 2).starts_with("//"))
        return {};
    return TextSpan{start,
                    size_t(findAnyOf<'/', '?', '#', '\\'>(url.data() + start, url.data() + url.size()) - url.data())};
}

} // namespace

std::string withoutControls(std::string_view link)
{
    while (!link.empty() && isBlank(link.front()))
        link.remove_prefix(1);
    while (!link.empty() && isBlank(link.back()))
        link.remove_suffix(1);
    std::string result(link);
    std::erase_if(result, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
    return result;
}

std::optional<std::string> resolveLocation(std::string_view location, std::string_view base)
{
    std::string link;
    for (const char &c : location)
        link += isAscii(c) ? std::string(1, c) : percentEncode({&c, 1});
    return resolveUrl(link, base);
}

std::string_view withoutFragment(std::string_view url)
{
    return url.substr(0, url.find('#'));
}

std::string withoutCredentials(std::string_view url)
{
    std::string result(url);
    if (const auto authority = authorityOf(url)) {
        if (const size_t at = url.rfind('@', authority->end - 1); at != std::string_view::npos)
            result.erase(authority->start, at + 1 - authority->start);
    }
    return result;
}

std::string originOf(std::string_view url)
{
    const auto authority = authorityOf(url);
    return authority ? withoutCredentials(url.substr(0, authority->end)) : std::string();
}

std::string hostOf(std::string_view url)
{
    const std::string origin = originOf(url);
    const std::string place = origin.substr(origin.rfind('/') + 1);
    return place.substr(0, place.ends_with(']') ? place.size() : place.rfind(':'));
}

bool areOfOneSite(std::string_view url, std::string_view other)
{
    const auto siteOf = [](std::string_view address) {
        const std::string host = hostOf(address);
        const bool isName = std::ranges::any_of(host, isLetter) && !host.starts_with('[');
        const char *domain = isName ? psl_registrable_domain(psl_builtin(), host.c_str()) : nullptr;
        return domain ? std::string(domain) : host;
    };
    return siteOf(url) == siteOf(other);
}

bool isWebUrl(std::string_view url)
{
    return isWebScheme(schemeOf(url));
}

bool isWebUrl(const QUrl &url)
{
    return isWebScheme(url.scheme().toStdString()) && !url.host().isEmpty();
}

bool isScriptLink(std::string_view link)
{
    const std::string text = withoutControls(link);
    return text == "#" || equalIgnoringCase(schemeOf(text), "javascript");
}

bool isPassedOver(std::string_view link)
{
    return isScriptLink(link) || isOneOf(toLower(schemeOf(withoutControls(link))), {"mailto", "tel"});
}

} // namespace sowl
