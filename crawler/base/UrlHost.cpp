#include "crawler/base/UrlHost.h"

#include "ontology/Iri.h"
#include "ontology/TextScan.h"

#include <unicode/bytestream.h>
#include <unicode/idna.h>

#include <arpa/inet.h>
#include <array>
#include <charconv>
#include <memory>

namespace sowl {
namespace {

bool isForbiddenInHost(char c)
{
    return c == 0 || contains(std::string_view("\t\n\r #/:<>?@[\\]^|"), c);
}

bool isControl(char c)
{
    return static_cast<unsigned char>(c) < ' ' || c == '\x7F';
}

std::optional<std::string> parseIpv6(std::string_view text)
{
    std::array<uint16_t, 8> pieces{};
    if (contains(text, '\0') || inet_pton(AF_INET6, std::string(text).c_str(), pieces.data()) != 1)
        return {};
    // The first of the longest runs of zeros is left out. `inet_ntop` would spell some addresses with dots.
    size_t gap = pieces.size();
    size_t gapSize = 1;
    for (size_t at = 0, zeros = 0; at < pieces.size(); ++at) {
        zeros = pieces[at] == 0 ? zeros + 1 : 0;
        if (zeros > gapSize)
            gap = at + 1 - (gapSize = zeros);
    }
    std::string host = "[";
    for (size_t at = 0; at < pieces.size(); at += at == gap ? gapSize : 1) {
        if (at == gap) {
            host += at == 0 ? "::" : ":";
            continue;
        }
        std::array<char, 4> digits{};
        host.append(digits.data(), std::to_chars(digits.begin(), digits.end(), ntohs(pieces[at]), 16).ptr);
        host += at + 1 < pieces.size() ? ":" : "";
    }
    return host + ']';
}

/// One that is too large gives the largest.
std::optional<uint64_t> numberOf(std::string_view part)
{
    if (part.empty())
        return {};
    const int radix = skipPrefix(part, "0x") ? 16 : (part.front() == '0' ? 8 : 10);
    uint64_t number = part.empty() ? 0 : UINT64_MAX;
    return std::from_chars(part.begin(), part.end(), number, radix).ptr == part.end() ? std::optional(number)
                                                                                      : std::nullopt;
}

std::optional<std::string> parseIpv4(std::string_view text)
{
    uint64_t address = 0;
    for (int bits = 32;; bits -= 8) {
        const size_t dot = text.find('.');
        const int ownBits = dot == text.npos ? bits : 8;
        const std::optional<uint64_t> number = numberOf(text.substr(0, dot));
        if (bits == 0 || !number || *number >> ownBits != 0)
            return {};
        address = address << ownBits | *number;
        if (dot == text.npos)
            break;
        text.remove_prefix(dot + 1);
    }
    std::string host;
    for (int shift = 24; shift >= 0; shift -= 8)
        host.append(std::to_string(address >> shift & 0xFF)).append(shift > 0 ? "." : "");
    return host;
}

/// Empty if it is no domain.
std::string inAscii(const std::string &domain)
{
    if (std::ranges::all_of(domain, isAscii))
        return toLower(domain);
    UErrorCode status = U_ZERO_ERROR;
    static const std::unique_ptr<const icu::IDNA> idna(icu::IDNA::createUTS46Instance(
        UIDNA_CHECK_BIDI | UIDNA_CHECK_CONTEXTJ | UIDNA_NONTRANSITIONAL_TO_ASCII, status));
    constexpr uint32_t allowed = UIDNA_ERROR_EMPTY_LABEL | UIDNA_ERROR_LABEL_TOO_LONG | UIDNA_ERROR_DOMAIN_NAME_TOO_LONG
                                 | UIDNA_ERROR_LEADING_HYPHEN | UIDNA_ERROR_TRAILING_HYPHEN | UIDNA_ERROR_HYPHEN_3_4;
    std::string ascii;
    icu::StringByteSink sink(&ascii);
    icu::IDNAInfo info;
    idna->nameToASCII_UTF8(domain, sink, info, status);
    return U_SUCCESS(status) && (info.getErrors() & ~allowed) == 0 ? ascii : "";
}

} // namespace

std::optional<std::string> parseHost(std::string_view text, bool isSpecial)
{
    if (text.starts_with('['))
        return text.ends_with(']') ? parseIpv6(text.substr(1, text.size() - 2)) : std::nullopt;
    if (!isSpecial) {
        std::string host;
        for (const char &c : text)
            host += isControl(c) || !isAscii(c) ? percentEncode({&c, 1}) : std::string(1, c);
        return std::ranges::any_of(text, isForbiddenInHost) ? std::nullopt : std::optional(host);
    }
    const std::string domain = inAscii(contains(text, '%') ? percentDecode(text) : std::string(text));
    const auto isForbidden = [](char c) {
        return !isLetter(c) && !isDigit(c) && c != '.' && (isForbiddenInHost(c) || isControl(c) || c == '%');
    };
    if (domain.empty() || std::ranges::any_of(domain, isForbidden))
        return {};
    const std::string_view name(domain.data(), domain.size() - (domain.ends_with('.') ? 1 : 0));
    const std::string_view last = name.substr(name.rfind('.') + 1);
    const bool endsInNumber = !last.empty() && (std::ranges::all_of(last, isDigit) || numberOf(last));
    return endsInNumber ? parseIpv4(name) : domain;
}

} // namespace sowl
