#include "ontology/Iri.h"

#include "ontology/ByteScan.h"
#include "ontology/FromChars.h"
#include "ontology/TextScan.h"
#include "ontology/Utf8.h"

#include <QByteArray>

#include <arpa/inet.h>

#include <utility>

namespace sowl {
namespace {

bool isUnreserved(char c)
{
    return isLetter(c) || isDigit(c) || c == '-' || c == '.' || c == '_' || c == '~';
}

/// Percent-encodes each character but those that `isAllowed`, which is also told where the next one begins.
std::string encodedUnless(std::string_view text, const auto &isAllowed)
{
    std::string out;
    size_t copied = 0;
    for (size_t start = 0, end = 0; start < text.size(); start = end) {
        const char32_t c = nextCodePoint(text, end);
        if (isAllowed(c, end))
            continue;
        out += text.substr(copied, start - copied);
        copied = end;
        for (const unsigned char byte : text.substr(start, end - start))
            out += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
    }
    out += text.substr(copied);
    return out;
}

/// RFC 3987's `ucschar`, less the spaces and direction marks that its sections 4.1 and 6.1 rule out.
bool isIriCharacter(char32_t c)
{
    const bool directionMark = c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E);
    const bool privateUse = (c >= 0xE000 && c < 0xF900) || c >= 0xF0000;
    const bool special = (c >= 0xFFF0 && c <= 0xFFFF) || (c >= 0xE0000 && c < 0xE1000);
    return c >= 0xA0 && !QChar::isSpace(c) && !QChar::isNonCharacter(c) && !directionMark && !privateUse && !special;
}

/// Where the authority of `scheme://authority/…` ends, or 0.
size_t authorityEnd(std::string_view text)
{
    const size_t colon = schemeOf(text).size();
    if (colon == 0 || !text.substr(colon).starts_with("://"))
        return 0;
    return size_t(findAnyOf<'/', '?', '#'>(text.data() + colon + 3, text.data() + text.size()) - text.data());
}

/// Where the host of `scheme://user@host` begins, given the end of that.
size_t hostStart(std::string_view text, size_t end)
{
    while (end > 0 && text[end - 1] != '/' && text[end - 1] != '@')
        --end;
    return end;
}

bool isIpAddress(int family, std::string_view host)
{
    in6_addr address{};
    return inet_pton(family, std::string(host).c_str(), &address) == 1;
}

/// RDF4J takes a web host such as `1.2.3` for a faulty IPv4 address, and refuses it.
bool isFaultyIpv4(std::string_view host)
{
    const size_t dot = host.rfind('.');
    return dot != host.npos && isDigit(host.front()) && !std::ranges::all_of(host.substr(dot + 1), isLetter)
           && !isIpAddress(AF_INET, host);
}

/// With its colon. RDF4J reads it as a 32-bit number.
bool isPort(std::string_view text)
{
    if (text.empty() || text == ":")
        return true;
    return skipPrefix(text, ":") && isDigit(text.front()) && fromChars<int32_t>(text);
}

bool isDotSegment(std::string_view text)
{
    return text == "." || text == "..";
}

} // namespace

std::string_view schemeOf(std::string_view text)
{
    if (text.empty() || !isLetter(text[0]))
        return {};
    size_t end = 1;
    while (end < text.size()
           && (isLetter(text[end]) || isDigit(text[end]) || contains(std::string_view("+-."), text[end])))
        ++end;
    return end < text.size() && text[end] == ':' ? text.substr(0, end) : std::string_view();
}

bool isWebScheme(std::string_view scheme)
{
    return equalIgnoringCase(scheme, "http") || equalIgnoringCase(scheme, "https");
}

bool isFullIri(std::string_view text)
{
    const std::string_view scheme = schemeOf(text);
    if (scheme.empty())
        return false;
    // "Tel: 123" is a caption with its value.
    const std::string_view rest = text.substr(scheme.size() + 1);
    return rest.starts_with('/')
           || (!rest.empty() && !isSpace(rest.front())
               && isOneOf(toLower(scheme), {"urn", "mailto", "tel", "sms", "geo", "tag", "info", "doi", "did", "ark"}));
}

std::string escapeIri(std::string_view text)
{
    const auto needsLook = [](auto c) {
        return (c <= '%') | (c == '<') | (c == '>') | (c == '@') | ((c >= '[') & (c <= '^')) | (c == '`') | (c >= '{');
    };
    if (findByte(text, needsLook) == text.size())
        return std::string(text);
    const size_t hostEnd = authorityEnd(text);
    const size_t host = hostStart(text, hostEnd);
    bool inFragment = false;
    return encodedUnless(text, [&](char32_t c, size_t next) {
        if (c == '%')
            return next + 1 < text.size() && isHexDigit(text[next]) && isHexDigit(text[next + 1]);
        if (c == '#')
            return !std::exchange(inFragment, true);
        if (c == '[' || c == ']')
            return next > host && next <= hostEnd;
        if (c == '@')
            return next >= host;
        if (c < 0x80)
            return isUnreserved(char(c)) || contains(std::string_view(":/?@!$&'()*+,;="), char(c));
        return isIriCharacter(c);
    });
}

bool isWellFormedIri(std::string_view escaped)
{
    const std::string_view scheme = schemeOf(escaped);
    const size_t end = authorityEnd(escaped);
    if (end == 0)
        return !scheme.empty();
    const std::string_view place = escaped.substr(0, end).substr(hostStart(escaped, end));
    if (place.starts_with('[')) {
        const size_t close = place.find(']');
        return close != place.npos && isIpAddress(AF_INET6, place.substr(1, close - 1))
               && isPort(place.substr(close + 1));
    }
    const std::string_view host = place.substr(0, place.find(':'));
    return !contains(host, '[') && !contains(host, ']') && isPort(place.substr(host.size()))
           && !(isWebScheme(scheme) && isFaultyIpv4(host));
}

std::string escapeDotSegments(std::string_view text)
{
    const size_t pathEnd = std::min(text.find_first_of("?#"), text.size());
    std::string out;
    for (size_t start = 0, end = 0; start < pathEnd; start = end + 1) {
        end = std::min(text.find('/', start), pathEnd);
        const std::string_view segment = text.substr(start, end - start);
        out += isDotSegment(segment) ? escapeIriSegment(segment) : std::string(segment);
        out += end < pathEnd ? "/" : "";
    }
    return out.append(text.substr(pathEnd));
}

std::string escapeIriSegment(std::string_view text)
{
    return encodedUnless(text, [text](char32_t c, size_t /*next*/) {
        if (c < 0x80)
            return isUnreserved(char(c)) && !isDotSegment(text);
        // Marks belong to their letters: without them, Hindi or Thai words fall apart.
        return isIriCharacter(c) && (QChar::isLetter(c) || QChar::isDigit(c) || QChar::isMark(c));
    });
}

std::string percentEncode(std::string_view bytes)
{
    return QByteArrayView(bytes).toByteArray().toPercentEncoding().toStdString();
}

std::string percentDecode(std::string_view text)
{
    return QByteArray::fromPercentEncoding({text.data(), qsizetype(text.size())}).toStdString();
}

std::string_view localName(std::string_view iri)
{
    return iri.substr(iri.find_last_of("#/:") + 1);
}

std::string_view namespaceOf(std::string_view iri)
{
    return iri.substr(0, iri.find_last_of("#/:") + 1);
}

} // namespace sowl
