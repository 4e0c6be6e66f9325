#pragma once

#include <string>
#include <string_view>

namespace sowl {

/// Without white space at the ends, no-break spaces included.
std::string_view trimmed(std::string_view text);
/// Trimmed, and with one space for each run of white space.
std::string simplified(std::string_view text);
/// One spelling for texts that differ only in case or in how their accents are composed.
std::string folded(std::string_view text);
/// Simplified, and without soft hyphens, zero-width spaces and direction marks, which no reader sees.
std::string withoutUnseenMarks(std::string_view text);
size_t codePointsIn(std::string_view text);

} // namespace sowl
