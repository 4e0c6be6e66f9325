#include "crawler/base/Url.h"

#include "crawler/base/Encoding.h"
#include "crawler/base/Spellings.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Result.h"

#include <QUrl>

#include <libpsl.h>
#include <myurl/serialization.h>
#include <myurl/url.h>

#include <cstring>
#include <memory_resource>

namespace sowl {
namespace {

/// Owns all that MyURL allocates, since it forgets to free the segments that `..` removes.
class Arena
{
public:
    explicit Arena(myurl_t &parser) { myurl_callback_memory_set(&parser, allocate, reallocate, release, this); }

private:
    static void *allocate(size_t size, void *arena) { return reallocate(nullptr, size, arena); }
    static void *release(void * /*block*/, void * /*arena*/) { return nullptr; }

    static void *reallocate(void *old, size_t size, void *arena)
    {
        // A block's size stands before it.
        auto *block = static_cast<size_t *>(static_cast<Arena *>(arena)->m_memory.allocate(sizeof(size_t) + size));
        *block = size;
        if (old)
            std::memcpy(block + 1, old, std::min(size, static_cast<size_t *>(old)[-1]));
        return block + 1;
    }

    std::pmr::monotonic_buffer_resource m_memory;
};

/// The one spelling of an absolute address. A parser keeps state from one address to the next, so each gets its own.
std::optional<std::string> canonical(std::string_view url)
{
    myurl_t parser{};
    myurl_init(&parser);
    Arena arena(parser);
    myurl_entry_t *entry = myurl_parse(&parser, url.data(), url.size(), nullptr, nullptr);
    if (!entry)
        return {};
    std::string result;
    const auto append = [](const char *characters, size_t size, void *text) {
        static_cast<std::string *>(text)->append(characters, size);
        return mystatus_t(MyURL_STATUS_OK);
    };
    myurl_serialization(entry, false, append, &result);
    return result;
}

bool isBlank(char c)
{
    return static_cast<unsigned char>(c) <= ' ';
}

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

/// Where `user:password@host:port` stands in `scheme://…` or `//…`.
std::optional<TextSpan> authorityOf(std::string_view url)
{
    const size_t scheme = schemeOf(url).size();
    const size_t start = scheme == 0 ? 2 : scheme + 3;
    if (!url.substr(start - 2).starts_with("//"))
        return {};
    return TextSpan{start, std::min(url.find_first_of("/?#\\", start), url.size())};
}

/// Once it has seen credentials, MyURL takes the last `@` of the path for their end, and so finds another host.
std::optional<std::string> canonicalWithCredentials(std::string_view url)
{
    const auto authority = authorityOf(url);
    if (!authority || !contains(url.substr(0, authority->end), '@'))
        return canonical(url);
    const auto root = canonical(url.substr(0, authority->end));
    const auto rest = canonical(withoutCredentials(url));
    if (!root || !rest)
        return {};
    return root->substr(0, root->find('/', authority->start)) + rest->substr(originOf(*rest).size());
}

void spellHostInAscii(std::string &link)
{
    const auto authority = authorityOf(link);
    if (!authority)
        return;
    const size_t at = link.rfind('@', authority->end - 1);
    const size_t start = at == std::string::npos ? authority->start : at + 1;
    const size_t size = std::min(link.find(':', start), authority->end) - start;
    const std::string host = link.substr(start, size);
    link.replace(start, size,
                 std::ranges::all_of(host, isAscii) ? toLower(host) : QUrl::toAce(toQt(host)).toStdString());
}

void encodeQuery(std::string &link, const std::string &encoding)
{
    const bool isHierarchical = schemeOf(link).empty() || authorityOf(link);
    const size_t end = withoutFragment(link).size();
    const size_t start = std::min(link.find('?'), end);
    std::string query;
    for (size_t at = start; at < end;) {
        const size_t from = at;
        while (at < end && !isAscii(link[at]))
            ++at;
        if (at > from)
            query += percentEncode(encodeForServer(link.substr(from, at - from), encoding));
        else if (const char c = link[at++]; c == '\'' && isHierarchical)
            query += "%27";
        else
            query += c;
    }
    link.replace(start, end - start, query);
}

/// Puts `link` behind as much of `base` as it keeps. MyURL's own joining loses a numeric host and the port.
std::optional<std::string> joined(std::string_view link, std::string_view base)
{
    if (const std::string_view scheme = schemeOf(link); !scheme.empty()) {
        if (!equalIgnoringCase(scheme, schemeOf(base)) || !authorityOf(base))
            return std::string(link);
        link.remove_prefix(scheme.size() + 1);
    }
    const auto authority = authorityOf(base);
    if (!authority)
        return {};
    const auto isSlash = [&](size_t at) { return at < link.size() && (link[at] == '/' || link[at] == '\\'); };
    const size_t query = std::min(base.find('?'), base.size());
    std::string result;
    if (link.empty())
        result = base;
    else if (isSlash(0))
        result = base.substr(0, isSlash(1) ? authority->start - 2 : authority->end);
    else if (link[0] == '?')
        result = base.substr(0, query);
    else if (query == authority->end)
        result = std::string(base.substr(0, query)) + '/';
    else
        result = base.substr(0, base.rfind('/', query) + 1);
    return result.append(link);
}

} // namespace

std::optional<std::string> resolveUrl(std::string_view link, std::string_view base, const std::string &encoding)
{
    std::string text = withoutControls(link);
    spellHostInAscii(text);
    encodeQuery(text, encoding);
    // MyURL loses characters of fragments, so it never sees one. Nor may it trim what stands before it.
    const std::string fragment = text.substr(withoutFragment(text).size());
    text.resize(text.size() - fragment.size());
    if (!text.empty() && isBlank(text.back()))
        text.replace(text.size() - 1, 1, percentEncode(text.substr(text.size() - 1)));
    std::optional<std::string> resolved = joined(text, withoutFragment(base));
    if (resolved)
        resolved = canonicalWithCredentials(*resolved);
    if (resolved) {
        for (const char c : fragment)
            *resolved += isAscii(c) && !isBlank(c) && !contains(std::string_view("\"<>`\x7F"), c)
                             ? std::string(1, c)
                             : percentEncode({&c, 1});
    }
    return resolved;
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
