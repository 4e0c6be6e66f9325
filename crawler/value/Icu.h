#pragma once

#include <unicode/unistr.h>

#include <string>
#include <string_view>

namespace sowl {

inline icu::UnicodeString toIcu(std::string_view utf8)
{
    return icu::UnicodeString::fromUTF8({utf8.data(), int32_t(utf8.size())});
}

inline std::string toUtf8(const icu::UnicodeString &text)
{
    std::string result;
    text.toUTF8String(result);
    return result;
}

} // namespace sowl
