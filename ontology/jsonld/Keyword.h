#pragma once

#include "ontology/Ascii.h"

#include <array>
#include <cstdint>

namespace sowl::jsonld {

enum class Keyword : uint8_t {
    Not, ///< No keyword at all.
    Context,
    Id,
    Type,
    Value,
    Language,
    Direction,
    Index,
    List,
    Set,
    Graph,
    Included,
    Reverse,
    Nest,
    None,
    Json,
    Base,
    Container,
    Import,
    Prefix,
    Propagate,
    Protected,
    Version,
    Vocab,
};

inline Keyword keywordNamed(std::string_view text)
{
    // In the order of the enumeration.
    static constexpr std::array<std::string_view, size_t(Keyword::Vocab)> names = {
        "@context",   "@id",     "@type",     "@value",     "@language",  "@direction", "@index", "@list",
        "@set",       "@graph",  "@included", "@reverse",   "@nest",      "@none",      "@json",  "@base",
        "@container", "@import", "@prefix",   "@propagate", "@protected", "@version",   "@vocab"};
    const auto found = text.starts_with('@') ? std::ranges::find(names, text) : names.end();
    return found == names.end() ? Keyword::Not : Keyword(found - names.begin() + 1);
}

/// Such names are kept for later versions, and ignored.
inline bool looksLikeKeyword(std::string_view text)
{
    return text.size() > 1 && text.front() == '@' && std::ranges::all_of(text.substr(1), isLetter);
}

class Keywords
{
public:
    constexpr Keywords(std::initializer_list<Keyword> keywords = {})
    {
        for (const Keyword keyword : keywords)
            add(keyword);
    }

    constexpr void add(Keyword keyword) { m_bits |= 1U << int(keyword); }
    bool has(Keyword keyword) const { return m_bits & 1U << int(keyword); }
    bool hasAny(Keywords others) const { return m_bits & others.m_bits; }
    bool areAmong(Keywords others) const { return !(m_bits & ~others.m_bits); }
    bool operator==(const Keywords &) const = default;

private:
    uint32_t m_bits = 0;
};

} // namespace sowl::jsonld
