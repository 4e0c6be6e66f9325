#pragma once

#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

namespace sowl {

/// The bytes of the white space character at `at`, or 0.
inline size_t spaceAt(std::string_view text, size_t at)
{
    if (isAscii(text[at]))
        return isSpace(text[at]) ? 1 : 0;
    // The other spaces are U+0085, U+00A0, and some from U+1680 to U+3000.
    const bool mayBeSpace = text[at] == '\xC2' || (text[at] >= '\xE1' && text[at] <= '\xE3');
    size_t end = at;
    return mayBeSpace && QChar::isSpace(nextCodePoint(text, end)) ? end - at : 0;
}

/// The end of the words from `at` on that have one plain space between them, and so can be copied together.
inline size_t endOfWords(std::string_view text, size_t at)
{
    while (at < text.size()
           && (!spaceAt(text, at) || (text[at] == ' ' && at + 1 < text.size() && !spaceAt(text, at + 1))))
        ++at;
    return at;
}

} // namespace sowl
