// The URL Standard's parser (4.4), part by part.
#include "crawler/base/Encoding.h"
#include "crawler/base/Url.h"
#include "crawler/base/UrlHost.h"
#include "ontology/FromChars.h"
#include "ontology/Iri.h"
#include "ontology/TextScan.h"

#include <array>

namespace sowl {
namespace {

/// Controls, all beyond ASCII, and some more.
class EscapeSet
{
public:
    consteval explicit EscapeSet(std::string_view more)
    {
        for (size_t c = 0; c < m_has.size(); ++c)
            m_has[c] = c < ' ' || c > '~' || more.find(char(c)) != more.npos;
    }

    void append(std::string &out, std::string_view text) const
    {
        const auto has = [this](char c) { return m_has[static_cast<unsigned char>(c)]; };
        while (out += takeWhile(text, std::not_fn(has)), !text.empty())
            out += percentEncode(takeWhile(text, has));
    }

private:
    std::array<bool, 256> m_has{};
};

constexpr EscapeSet ofOpaquePath("");
constexpr EscapeSet ofFragment(" \"<>`");
constexpr EscapeSet ofQuery(" \"#<>");
constexpr EscapeSet ofSpecialQuery(" \"#<>'");
constexpr EscapeSet ofPath(" \"#<>?^`{}");
constexpr EscapeSet ofCredentials(" \"#<>?^`{}/:;=@[\\]|");

/// 0 for `file`, and nothing for a scheme that is not special.
std::optional<uint16_t> defaultPortOf(std::string_view scheme)
{
    for (const auto &[name, port] : std::initializer_list<std::pair<std::string_view, uint16_t>>{
             {"https", 443}, {"http", 80}, {"file", 0}, {"wss", 443}, {"ws", 80}, {"ftp", 21}}) {
        if (name == scheme)
            return port;
    }
    return {};
}

bool isDrive(std::string_view text)
{
    return text.size() == 2 && isLetter(text[0]) && (text[1] == ':' || text[1] == '|');
}

bool startsWithDrive(std::string_view text)
{
    return isDrive(text.substr(0, text.substr(0, 3).find_first_of("/\\")));
}

/// 1 for `.` and 2 for `..`, however they are spelled.
int dotsOf(std::string_view segment)
{
    int dots = 0;
    for (; dots < 2 && !segment.empty(); ++dots) {
        if (!skipPrefix(segment, ".") && !skipPrefix(segment, "%2e") && !skipPrefix(segment, "%2E"))
            return 0;
    }
    return segment.empty() ? dots : 0;
}

/// Removes the first `mark` and what follows it, and gives the latter.
std::optional<std::string_view> cutAt(std::string_view &text, char mark)
{
    const size_t at = text.find(mark);
    if (at == text.npos)
        return {};
    return std::exchange(text, text.substr(0, at)).substr(at + 1);
}

class Url
{
public:
    static std::optional<Url> parse(std::string_view link, const Url *base, const std::string &encoding);
    std::string spelled() const;

private:
    bool isFile() const { return m_scheme == "file"; }
    bool isSlash(char c) const { return c == '/' || (c == '\\' && m_defaultPort); }
    bool skipSlash(std::string_view &text) const
    {
        return !text.empty() && isSlash(text.front()) && skipPrefix(text, text.substr(0, 1));
    }
    std::string_view takeSegment(std::string_view &text) const
    {
        return takeWhile(text, [this](char c) { return !isSlash(c); });
    }

    bool readHierarchy(std::string_view text, const Url *base);
    bool readFile(std::string_view text, const Url *base);
    bool readAuthorityAndPath(std::string_view text);
    void readRelative(std::string_view text, const Url &base);
    void appendSegments(std::string_view text);
    void shortenPath();

    std::string m_scheme;
    std::optional<uint16_t> m_defaultPort;
    std::optional<std::string> m_authority;
    std::string m_path;
    bool m_isOpaque = false;
    std::string m_query;    ///< With its `?`.
    std::string m_fragment; ///< With its `#`.
};

void Url::shortenPath()
{
    if (!m_path.empty() && !(isFile() && isDrive(std::string_view(m_path).substr(1))))
        m_path.resize(m_path.rfind('/'));
}

void Url::appendSegments(std::string_view text)
{
    for (bool hasMore = true; hasMore;) {
        const std::string_view segment = takeSegment(text);
        hasMore = skipSlash(text);
        const int dots = dotsOf(segment);
        if (dots == 2)
            shortenPath();
        if (dots == 0 || !hasMore)
            m_path += '/';
        if (m_path.size() == 1 && isFile() && isDrive(segment))
            m_path.append(1, segment[0]).append(":");
        else if (dots == 0)
            ofPath.append(m_path, segment);
    }
}

bool Url::readAuthorityAndPath(std::string_view text)
{
    std::string_view place = takeSegment(text);
    std::string &authority = m_authority.emplace();
    const size_t at = place.rfind('@');
    if (at != place.npos) {
        std::string_view user = place.substr(0, at);
        const std::string_view password = cutAt(user, ':').value_or("");
        ofCredentials.append(authority, user);
        authority += password.empty() ? "" : ":";
        ofCredentials.append(authority, password);
        authority += authority.empty() ? "" : "@";
        place.remove_prefix(at + 1);
    }
    const size_t colon = place.find(':', place.starts_with('[') ? place.find(']') : 0);
    const std::string_view name = place.substr(0, colon);
    const std::optional<std::string> host = parseHost(name, m_defaultPort.has_value());
    if (!host || (name.empty() && (at != place.npos || colon != place.npos)))
        return false;
    authority += *host;
    if (colon != place.npos && colon + 1 < place.size()) {
        const std::optional<uint16_t> port = fromChars<uint16_t>(place.substr(colon + 1));
        if (!port)
            return false;
        if (port != m_defaultPort)
            authority.append(":").append(std::to_string(*port));
    }
    if (skipSlash(text) || m_defaultPort)
        appendSegments(text);
    return true;
}

void Url::readRelative(std::string_view text, const Url &base)
{
    m_authority = base.m_authority;
    m_path = base.m_path;
    if (text.empty()) {
        m_query = base.m_query;
        return;
    }
    if (isFile() && startsWithDrive(text))
        m_path.clear();
    shortenPath();
    appendSegments(text);
}

bool Url::readFile(std::string_view text, const Url *base)
{
    m_authority.emplace();
    const bool isAbsolute = skipSlash(text);
    if (isAbsolute && skipSlash(text)) {
        const std::string_view name = startsWithDrive(text) ? "" : takeSegment(text);
        m_authority = name.empty() ? "" : parseHost(name, true);
        if (m_authority == "localhost")
            m_authority->clear();
        skipSlash(text);
    } else if (base && !isAbsolute) {
        readRelative(text, *base);
        return true;
    } else if (base) {
        m_authority = base->m_authority;
        if (!startsWithDrive(text) && startsWithDrive(std::string_view(base->m_path).substr(1)))
            m_path = base->m_path.substr(0, 3);
    }
    appendSegments(text);
    return m_authority.has_value();
}

/// `text` is all between the scheme and the query. `base` is set if it is relative to that.
bool Url::readHierarchy(std::string_view text, const Url *base)
{
    if (isFile())
        return readFile(text, base);
    const bool isAbsolute = skipSlash(text);
    if ((isAbsolute && skipSlash(text)) || (m_defaultPort && !base)) {
        if (m_defaultPort)
            takeWhile(text, [this](char c) { return isSlash(c); });
        return readAuthorityAndPath(text);
    }
    if (isAbsolute) {
        m_authority = base ? base->m_authority : std::nullopt;
        appendSegments(text);
    } else if (base) {
        readRelative(text, *base);
    } else {
        m_isOpaque = true;
        ofOpaquePath.append(m_path, text);
    }
    return true;
}

std::optional<Url> Url::parse(std::string_view link, const Url *base, const std::string &encoding)
{
    const std::string cleaned = withoutControls(link);
    std::string_view text = cleaned;
    const auto fragment = cutAt(text, '#');
    const auto query = cutAt(text, '?');
    const std::string_view scheme = schemeOf(text);
    if (scheme.empty() && (!base || (base->m_isOpaque && !cleaned.starts_with('#'))))
        return {};
    Url url;
    url.m_scheme = scheme.empty() ? base->m_scheme : toLower(scheme);
    url.m_defaultPort = defaultPortOf(url.m_scheme);
    const bool isRelative = scheme.empty() || (base && url.m_defaultPort && url.m_scheme == base->m_scheme);
    if (!url.readHierarchy(text.substr(scheme.empty() ? 0 : scheme.size() + 1), isRelative ? base : nullptr))
        return {};
    if (url.m_isOpaque && url.m_path.ends_with(' '))
        url.m_path.replace(url.m_path.size() - 1, 1, "%20");
    if (query) {
        url.m_query = "?";
        const bool usesEncoding = url.m_defaultPort && !url.m_scheme.starts_with("ws");
        const EscapeSet &escapes = url.m_defaultPort ? ofSpecialQuery : ofQuery;
        for (std::string_view rest = *query; escapes.append(url.m_query, takeWhile(rest, isAscii)), !rest.empty();)
            url.m_query +=
                percentEncode(encodeForServer(takeWhile(rest, std::not_fn(isAscii)), usesEncoding ? encoding : ""));
    }
    if (fragment)
        ofFragment.append(url.m_fragment = "#", *fragment);
    return url;
}

std::string Url::spelled() const
{
    std::string text;
    text.reserve(m_scheme.size() + (m_authority ? m_authority->size() : 0) + m_path.size() + m_query.size() + 3);
    text.append(m_scheme).append(":");
    if (m_authority)
        text.append("//").append(*m_authority);
    else if (m_path.starts_with("//"))
        text += "/."; // Or the path would be taken for a host.
    text.append(m_path).append(m_query).append(m_fragment);
    return text;
}

} // namespace

std::optional<std::string> resolveUrl(std::string_view link, std::string_view base, const std::string &encoding)
{
    const std::optional<Url> parsedBase = base.empty() ? std::nullopt : Url::parse(base, nullptr, {});
    const std::optional<Url> url = Url::parse(link, parsedBase ? &*parsedBase : nullptr, encoding);
    return url ? std::optional(url->spelled()) : std::nullopt;
}

} // namespace sowl
