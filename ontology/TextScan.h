#pragma once

#include "ontology/Ascii.h"

#include <vector>

namespace sowl {

inline bool holds(std::string_view text, std::string_view part)
{
    return text.find(part) != text.npos;
}

/// Removes `prefix` if the text starts with it, and tells whether it did.
inline bool skipPrefix(std::string_view &text, std::string_view prefix)
{
    if (!text.starts_with(prefix))
        return false;
    text.remove_prefix(prefix.size());
    return true;
}

/// Removes the characters at the start that `belong`, and gives them.
std::string_view takeWhile(std::string_view &text, auto belong)
{
    const std::string_view run(text.begin(), std::ranges::find_if_not(text, belong));
    text.remove_prefix(run.size());
    return run;
}

/// Removes the separators at the start and the piece after them, and gives that piece.
std::string_view takePiece(std::string_view &text, auto isSeparator)
{
    takeWhile(text, isSeparator);
    return takeWhile(text, [=](char c) { return !isSeparator(c); });
}

/// None is empty.
std::vector<std::string_view> piecesOf(std::string_view text, auto isSeparator)
{
    std::vector<std::string_view> pieces;
    for (auto piece = takePiece(text, isSeparator); !piece.empty(); piece = takePiece(text, isSeparator))
        pieces.push_back(piece);
    return pieces;
}

} // namespace sowl
