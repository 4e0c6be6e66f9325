#pragma once

#include "crawler/document/Text.h"

namespace sowl {

/// What the markup between two texts does to the digits on its sides.
enum class Edge {
    None,   ///< Both are in one element.
    Plain,  ///< Only emphasis or the like.
    Styled, ///< A class or a smaller type may set them apart.
    Apart,  ///< One side is struck out, raised or unseen.
    Raises,
    Lowers,
    Note, ///< It leads to a footnote, so it is no cents even if raised. `edgeBetween` calls it `Apart`.
};

Edge edgeBetween(const Document &document, NodeId before, NodeId after);

/// A place in a text where digits follow digits, with markup or a line break between them.
struct DigitSeam
{
    size_t at = 0;        ///< The first digit after it.
    bool isApart = false; ///< A reader may see two numbers.
};

struct SeamedText
{
    std::string text;
    std::vector<DigitSeam> seams;
};

/// What `textOf` gives, with its seams.
SeamedText seamedTextOf(const Document &document, const Item &item, const Items &except, HiddenParts hiddenParts);
/// The lines that `br` and the edges of blocks make, less the empty ones, with their seams.
std::vector<SeamedText> seamedLinesOf(const Document &document, const Item &item, const Items &except);
/// What `simplified` gives, with the seams at its line breaks.
SeamedText seamedTextOf(std::string_view text);

} // namespace sowl
