#pragma once

#include <QString>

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

inline QString fromIcu(const icu::UnicodeString &text)
{
    return text.isBogus() ? QString() : QString(reinterpret_cast<const QChar *>(text.getBuffer()), text.length());
}

} // namespace sowl
