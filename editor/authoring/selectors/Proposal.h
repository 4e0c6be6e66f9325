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
};

using Proposals = std::vector<Proposal>;

} // namespace sowl
