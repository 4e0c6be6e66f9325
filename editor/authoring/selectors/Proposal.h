#pragma once

#include "crawler/base/Json.h"

namespace sowl {

/// What a selector relies on.
enum class Basis { Marking, Column, Label, Name, Words, Address, Structure, Style, GeneratedName, Position };

/// How likely each is to break on another page or after a redesign. Only the order and the gaps matter.
namespace cost {
inline constexpr double marking = 0.5;
inline constexpr double id = 0.9;
inline constexpr double caption = 1;
inline constexpr double name = 2;
inline constexpr double stem = 2.5;
inline constexpr double tellingTag = 3;
inline constexpr double address = 3.5;
inline constexpr double words = 4.6;
inline constexpr double plainTag = 5;
inline constexpr double style = 5.5;
/// From here on, a selector may well slip.
inline constexpr double frail = 6.9;
inline constexpr double generated = 7.5;
inline constexpr double position = 9;

// These are added to one of the above.
inline constexpr double tie = 0.1;       ///< It only settles which of two equals comes first.
inline constexpr double detail = 0.3;    ///< One more thing about the element that must stay as it is.
inline constexpr double relation = 0.4;  ///< One more step from an element to another.
inline constexpr double neighbour = 0.8; ///< It goes by another element, or a later part of an address.
inline constexpr double vagueness = 1;   ///< Other things may come to have it too.
inline constexpr double breadth = 2;     ///< It searches a large element, or the whole page.
inline constexpr double exclusion = 3.5; ///< It may lose or let in whole records.
} // namespace cost

/// A CSS selector, or a part of one.
struct Route
{
    std::string css;
    double cost = 0;
    Basis basis = Basis::Name;
};

using Routes = std::vector<Route>;

/// A selector that may find an element. Only trying it tells.
struct Proposal
{
    Json selector;
    double cost = 0;
    Basis basis = Basis::Name;
    /// It rests on a text that may be this row's data, so other rows must confirm it.
    bool isGuess = false;
    /// For a group that lacks the value, it would find that of another.
    bool leavesGroup = false;
};

using Proposals = std::vector<Proposal>;

} // namespace sowl
