#include "crawler/base/Strings.h"

#include "crawler/base/Spaces.h"

#include <unicode/uchar.h>

namespace sowl {

std::string_view trimmed(std::string_view text)
{
    while (const size_t space = text.empty() ? 0 : spaceAt(text, 0))
        text.remove_prefix(space);
    for (size_t at = text.size(); at-- > 0;) {
        if (const size_t space = spaceAt(text, at); space > 0 && at + space == text.size())
            text.remove_suffix(space);
        else if ((static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U)
            break;
    }
    return text;
}

std::string simplified(std::string_view text)
{
    std::string words;
    for (text = trimmed(text); !text.empty();) {
        const size_t end = endOfWords(text, 0);
        words.append(words.empty() ? "" : " ").append(text.substr(0, end));
        text = trimmed(text.substr(end));
    }
    return words;
}

std::string folded(std::string_view text)
{
    if (std::ranges::all_of(text, isAscii))
        return toLower(text);
    return toQt(text).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

std::string withoutUnseenMarks(std::string_view text)
{
    if (std::ranges::all_of(text, isAscii))
        return simplified(text);
    const auto isUnseen = [](QChar c) { return u_hasBinaryProperty(c.unicode(), UCHAR_DEFAULT_IGNORABLE_CODE_POINT); };
    return simplified(toQt(text).removeIf(isUnseen).toStdString());
}

size_t codePointsIn(std::string_view text)
{
    return size_t(std::ranges::count_if(text, [](char byte) { return (byte & 0xC0) != 0x80; }));
}

} // namespace sowl
