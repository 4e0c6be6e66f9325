#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace sowl {

inline constexpr size_t bytesInVector = 16;

/// The first byte from `at` on that `isWanted`, or `end`. `isWanted` is given a vector of bytes or a single one, so it
/// joins its comparisons with `|` and `&`.
[[gnu::always_inline]] inline const char *findByte(const char *at, const char *end, auto isWanted)
{
    using Bytes = unsigned char __attribute__((vector_size(bytesInVector)));
    for (; end - at >= ptrdiff_t(sizeof(Bytes)); at += sizeof(Bytes)) {
        Bytes bytes;
        std::memcpy(&bytes, at, sizeof bytes);
        const auto halves = std::bit_cast<std::array<uint64_t, 2>>(isWanted(bytes));
        if ((halves[0] | halves[1]) == 0)
            continue;
        const uint64_t half = halves[0] != 0 ? halves[0] : halves[1];
        const int bits = std::endian::native == std::endian::little ? std::countr_zero(half) : std::countl_zero(half);
        return at + (halves[0] != 0 ? 0 : 8) + bits / 8;
    }
    while (at != end && !isWanted(static_cast<unsigned char>(*at)))
        ++at;
    return at;
}

template<unsigned char... wanted>
[[gnu::always_inline]] inline const char *findAnyOf(const char *at, const char *end)
{
    return findByte(at, end, [](auto c) { return ((c == wanted) | ...); });
}

/// Its place, or the text's size.
size_t findByte(std::string_view text, auto isWanted)
{
    // Most texts have none. Their last bytes are then seen in one more vector, which overlaps the others.
    const char *const end = text.data() + text.size();
    const char *const vectorsEnd = text.size() < bytesInVector ? end : end - text.size() % bytesInVector;
    const char *at = findByte(text.data(), vectorsEnd, isWanted);
    if (at == vectorsEnd && at != end)
        at = findByte(end - bytesInVector, end, isWanted);
    return size_t(at - text.data());
}

} // namespace sowl
