#pragma once

#include "ontology/TextScan.h"

#include <array>
#include <cstdint>

namespace sowl::html {

/// The names that the parser treats on their own. Those with `:` stand for kinds of foreign elements.
inline constexpr std::string_view tagNames =
    ":other :foreign :math-text :annotation :html-point a address applet area article aside b base basefont bgsound "
    "big blockquote body br button caption center code col colgroup dd details dialog dir div dl dt em embed fieldset "
    "figcaption figure font footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html i iframe image img "
    "input keygen legend li link listing main marquee math menu meta nav nobr noembed noframes noscript object ol "
    "optgroup option p param plaintext pre rb rp rt rtc ruby s script search section select selectedcontent small "
    "source span strike strong style sub summary sup svg table tbody td template textarea tfoot th thead title tr "
    "track tt u ul var wbr xmp";

/// A place among `tagNames`.
enum class Tag : uint8_t {};
inline constexpr size_t mostTags = 128;

constexpr std::string_view takeName(std::string_view &names)
{
    const std::string_view name = names.substr(0, names.find(' '));
    names.remove_prefix(std::min(name.size() + 1, names.size()));
    return name;
}

consteval Tag operator""_tag(const char *letters, size_t size)
{
    std::string_view names = tagNames;
    for (uint8_t index = 0; !names.empty(); ++index) {
        if (takeName(names) == std::string_view(letters, size))
            return Tag(index);
    }
    throw "no such tag";
}

struct TagSet
{
    std::array<uint64_t, mostTags / 64> bits{};

    constexpr bool has(Tag tag) const { return (bits[size_t(tag) / 64] >> (size_t(tag) % 64) & 1) != 0; }
    constexpr TagSet operator|(TagSet other) const { return {{bits[0] | other.bits[0], bits[1] | other.bits[1]}}; }
    constexpr TagSet operator-(TagSet other) const { return {{bits[0] & ~other.bits[0], bits[1] & ~other.bits[1]}}; }
    static constexpr TagSet of(Tag tag)
    {
        TagSet set;
        set.bits[size_t(tag) / 64] = uint64_t(1) << (size_t(tag) % 64);
        return set;
    }
};

consteval TagSet operator""_tags(const char *letters, size_t size)
{
    TagSet set;
    for (std::string_view names(letters, size); !names.empty();) {
        const std::string_view name = takeName(names);
        set = set | TagSet::of(operator""_tag(name.data(), name.size()));
    }
    return set;
}

// HTML, 13.2.4.2.
inline constexpr TagSet headings = "h1 h2 h3 h4 h5 h6"_tags;
inline constexpr TagSet formattingTags = "a b big code em font i nobr s small strike strong tt u"_tags;
inline constexpr TagSet foreignTags = ":foreign :math-text :annotation :html-point"_tags;
inline constexpr TagSet defaultScope =
    "applet caption html table td th marquee object select template :math-text :annotation :html-point"_tags;
inline constexpr TagSet tableScope = "html table template"_tags;
inline constexpr TagSet specialTags =
    defaultScope | headings
    | "address area article aside base basefont bgsound blockquote body br button center col colgroup dd details dir "
      "div dl dt embed fieldset figcaption figure footer form frame frameset head header hgroup hr iframe img input "
      "keygen li link listing main menu meta nav noembed noframes noscript ol p param plaintext pre script search "
      "section source style summary tbody textarea tfoot thead title tr track ul wbr xmp"_tags;
inline constexpr TagSet impliedEnds = "dd dt li optgroup option p rb rp rt rtc"_tags;
inline constexpr TagSet headContent = "base basefont bgsound link meta noframes script style template title"_tags;

/// `name` is in lower case, and at least eight bytes may be read from its start.
Tag tagNamed(std::string_view name);
std::string_view nameOf(Tag tag);

/// How SVG or MathML spells a name that is given in lower case. It has the same length.
std::string_view foreignTagName(std::string_view name);
std::string_view foreignAttributeName(std::string_view name, bool isSvg);

} // namespace sowl::html
