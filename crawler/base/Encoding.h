#pragma once

#include <string>
#include <string_view>

namespace sowl {

inline constexpr std::string_view replacementCharacter = "\uFFFD";
/// Stands for bytes that fit no character, since a page may state U+FFFD itself. It is a noncharacter, which Unicode
/// keeps for such use, and one that XML allows in names.
inline constexpr std::string_view misfitMark = "\U0001FFFF";

struct DecodedPage
{
    std::string text;     ///< UTF-8, with `misfitMark` for misfits.
    std::string encoding; ///< What it was read as.
    bool hasMisfits = false;
    bool isKnown = true; ///< ICU lacks a few of the encodings that browsers name.
};

/// The encoding that a browser takes a label such as `latin1` for, or nothing.
std::string encodingNamed(std::string_view label);

/// `encoding` is any name that ICU knows.
DecodedPage decodeAs(std::string_view bytes, const std::string &encoding);

/// Where a document may name its own encoding.
enum class Declaration { Html, Xml, None };

/// Goes by the byte-order mark, else `setting`, else the header, else the page's own declaration, else UTF-8.
DecodedPage decodePage(std::string_view bytes, std::string_view setting, std::string_view contentType,
                       Declaration declaration = Declaration::Html);

/// The bytes that a browser sends for `text` in a query or a form of a page in `encoding`.
std::string encodeForServer(std::string_view text, const std::string &encoding);

} // namespace sowl
