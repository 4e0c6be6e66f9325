#include "crawler/access/Url.h"

#include "crawler/document/Encoding.h"
#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/Iri.h"
#include "ontology/Result.h"

#include <QUrl>

#include <myurl/url.h>

namespace sowl {
namespace {

void destroyParser(myurl_t *parser)
{
    myurl_destroy(parser, true);
}

void destroyEntry(myurl_entry_t *entry)
{
    myurl_entry_destroy(entry, true);
}

/// A parser keeps state from one address to the next, so each address gets its own.
class ParsedUrl
{
public:
    ParsedUrl(std::string_view text, const ParsedUrl *base)
    {
        myurl_init(m_parser.get());
        m_entry.reset(myurl_parse(m_parser.get(), text.data(), text.size(), base ? base->m_entry.get() : nullptr, nullptr));
    }

    std::optional<std::string> text() const
    {
        size_t size = 0;
        char *characters = m_entry ? myurl_entry_as_string(m_entry.get(), &size) : nullptr;
        if (!characters)
            return {};
        std::string result(characters, size);
        myurl_entry_free_string(m_entry.get(), characters);
        return result;
    }

private:
    Handle<myurl_t, destroyParser> m_parser{myurl_create()};
    Handle<myurl_entry_t, destroyEntry> m_entry;
};

std::string withoutControls(std::string_view link)
{
    const auto isBlank = [](char c) { return static_cast<unsigned char>(c) <= ' '; };
    while (!link.empty() && isBlank(link.front()))
        link.remove_prefix(1);
    while (!link.empty() && isBlank(link.back()))
        link.remove_suffix(1);
    std::string result(link);
    std::erase_if(result, [](char c) { return c == '\t' || c == '\n' || c == '\r'; });
    return result;
}

struct Range
{
    size_t start;
    size_t end;
};

/// Where `user:password@host:port` stands in `scheme://…` or `//…`.
std::optional<Range> authorityOf(std::string_view url)
{
    const size_t scheme = schemeOf(url).size();
    const size_t start = scheme == 0 ? 2 : scheme + 3;
    if (url.substr(start - 2, 2) != "//")
        return {};
    return Range{start, std::min(url.find_first_of("/?#\\", start), url.size())};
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
    if (!std::ranges::all_of(host, isAscii))
        link.replace(start, size, QUrl::toAce(toQt(host)).toStdString());
}

void encodeQuery(std::string &link, const std::string &encoding)
{
    const size_t end = withoutFragment(link).size();
    const size_t start = std::min(link.find('?'), end);
    std::string query;
    for (size_t at = start; at < end;) {
        const size_t from = at;
        while (at < end && !isAscii(link[at]))
            ++at;
        if (at > from)
            query += percentEncode(encodeForServer(link.substr(from, at - from), encoding));
        else
            query += link[at++];
    }
    link.replace(start, end - start, query);
}

} // namespace

std::optional<std::string> resolveUrl(std::string_view link, std::string_view base, const std::string &encoding)
{
    std::string text = withoutControls(link);
    if (!std::ranges::all_of(text, isAscii)) {
        spellHostInAscii(text);
        encodeQuery(text, encoding);
    }
    // MyURL loses fragments' characters and parts of the base, so those are kept from it.
    const std::string fragment = text.substr(withoutFragment(text).size());
    text.resize(text.size() - fragment.size());
    base = withoutFragment(base);
    std::optional<std::string> resolved;
    if (text.empty() && !base.empty()) {
        resolved = base;
    } else if (base.empty()) {
        resolved = ParsedUrl(text, nullptr).text();
    } else {
        const ParsedUrl parsedBase(base, nullptr);
        resolved = ParsedUrl(text, &parsedBase).text();
    }
    if (resolved) {
        for (const char c : fragment)
            *resolved += isAscii(c) && !contains(std::string_view(" \"<>`"), c) ? std::string(1, c) : percentEncode({&c, 1});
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
