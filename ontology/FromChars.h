#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sowl {

/// Nothing unless all of `text` is a number that fits. `format` is a base or a `std::chars_format`, if it is given.
template<typename Number = uint32_t>
std::optional<Number> fromChars(std::string_view text, auto... format)
{
    Number number{};
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number, format...);
    return fault == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

} // namespace sowl
