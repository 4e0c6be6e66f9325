#include "crawler/document/html/Tags.h"

#include <bit>
#include <cstring>
#include <unordered_map>

namespace sowl::html {
namespace {

constexpr auto names = [] {
    std::array<std::string_view, mostTags> all;
    std::string_view rest = tagNames;
    for (size_t index = 0; !rest.empty(); ++index)
        all.at(index) = takeName(rest);
    return all;
}();

struct Slot
{
    uint64_t start = 0; ///< The first eight letters.
    uint8_t size = 0;
    Tag tag{};
};

constexpr size_t slotCount = 512;

constexpr size_t slotOf(uint64_t start)
{
    return start * 0x9E3779B97F4A7C15U >> (64 - std::countr_zero(slotCount));
}

constexpr uint64_t startOf(std::string_view name)
{
    std::array<char, 8> letters{};
    name.copy(letters.data(), letters.size());
    return std::bit_cast<uint64_t>(letters);
}

constexpr auto table = [] {
    std::array<Slot, slotCount> all;
    for (size_t index = size_t("a"_tag); !names[index].empty(); ++index) {
        size_t at = slotOf(startOf(names[index]));
        while (all[at].size != 0)
            at = (at + 1) % slotCount;
        all[at] = {startOf(names[index]), uint8_t(names[index].size()), Tag(index)};
    }
    return all;
}();

constexpr auto masks = [] {
    std::array<uint64_t, 9> all{};
    for (size_t size = 0; size < all.size(); ++size)
        all[size] = startOf(std::string_view("\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF", size));
    return all;
}();

class Spellings
{
public:
    explicit Spellings(std::string_view list)
    {
        while (!list.empty()) {
            const std::string_view name = takeName(list);
            m_names.emplace(toLower(name), name);
        }
    }
    std::string_view of(std::string_view name) const
    {
        const auto found = name.size() < shortest ? m_names.end() : m_names.find(std::string(name));
        return found == m_names.end() ? name : found->second;
    }

private:
    static constexpr size_t shortest = 4;
    std::unordered_map<std::string, std::string_view> m_names;
};

} // namespace

Tag tagNamed(std::string_view name)
{
    uint64_t start = 0;
    std::memcpy(&start, name.data(), sizeof start);
    start &= masks[std::min(name.size(), sizeof start)];
    for (size_t at = slotOf(start); table[at].size != 0; at = (at + 1) % slotCount) {
        const Slot &slot = table[at];
        if (slot.start == start && slot.size == name.size()
            && (name.size() <= sizeof start || nameOf(slot.tag) == name))
            return slot.tag;
    }
    return ":other"_tag;
}

std::string_view nameOf(Tag tag)
{
    return names[size_t(tag)];
}

// HTML, 13.2.6.5.
std::string_view foreignTagName(std::string_view name)
{
    static const Spellings svg(
        "altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath feBlend feColorMatrix "
        "feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting feDisplacementMap feDistantLight "
        "feDropShadow feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage feMerge feMergeNode feMorphology "
        "feOffset fePointLight feSpecularLighting feSpotLight feTile feTurbulence foreignObject glyphRef "
        "linearGradient radialGradient textPath");
    return svg.of(name);
}

// HTML, 13.2.6.1.
std::string_view foreignAttributeName(std::string_view name, bool isSvg)
{
    static const Spellings svg(
        "attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant edgeMode "
        "filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength keyPoints keySplines "
        "keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits markerWidth maskContentUnits maskUnits "
        "numOctaves pathLength patternContentUnits patternTransform patternUnits pointsAtX pointsAtY pointsAtZ "
        "preserveAlpha preserveAspectRatio primitiveUnits refX refY repeatCount repeatDur requiredExtensions "
        "requiredFeatures specularConstant specularExponent spreadMethod startOffset stdDeviation stitchTiles "
        "surfaceScale systemLanguage tableValues targetX targetY textLength viewBox viewTarget xChannelSelector "
        "yChannelSelector zoomAndPan");
    static const Spellings math("definitionURL");
    return (isSvg ? svg : math).of(name);
}

} // namespace sowl::html
