#pragma once

#include "crawler/document/Page.h"

namespace sowl {

/// Hashes of the ways in which elements are nested and named. Sorted, and without repeats.
using Features = std::vector<uint16_t>;

/// The features below this come from tags alone, and outlast a change of style sheets.
inline constexpr uint16_t firstNamedFeature = 0x8000;
/// Features that have a meaning.
enum class Sign : uint16_t {
    Footer = 0xFFFD,
    EmptyList, ///< A list or table without rows.
    Error,     ///< A text in an element that is called an error, or a member of that name.
};

/// How a page is built, whatever it says.
struct Layout
{
    Features features;         ///< None for a blank page.
    uint64_t heading = 0;      ///< A hash of the letters of its first `h1`, or else `h2`; 0 if it has neither.
    uint64_t caption = 0;      ///< The same of its title and heading together.
    uint64_t exactCaption = 0; ///< With their digits too.
    bool isHtml = false;
    bool asksForPassword = false;

    static Layout of(const Page &page);
    bool has(Sign sign) const { return std::ranges::binary_search(features, uint16_t(sign)); }
};

/// A hash of the letters in the page's text, but for `skipped` and for texts that are addresses.
uint64_t wordingOf(const Document &document, NodeId skipped);

} // namespace sowl
