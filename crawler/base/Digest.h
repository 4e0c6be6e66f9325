#pragma once

#include <QtEndian>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

namespace sowl {

/// A 128-bit hash. Minted IRIs are made of it, so the function must never change.
struct Digest
{
    uint64_t high = 0;
    uint64_t low = 0;

    std::string hex() const;
    auto operator<=>(const Digest &) const = default;
};

/// Hashes a sequence of fields, each with its length, so that `ab`,`c` differs from `a`,`bc`.
class Hasher
{
public:
    Hasher &operator<<(std::string_view text)
    {
        *this << uint64_t(text.size());
        text.copy(extend(text.size()), text.size());
        return *this;
    }
    Hasher &operator<<(uint64_t number)
    {
        qToLittleEndian(quint64(number), extend(sizeof number));
        return *this;
    }
    Hasher &operator<<(const Digest &digest) { return *this << digest.high << digest.low; }
    Digest digest() const;

private:
    /// Gives the room for so many more bytes.
    char *extend(size_t bytes)
    {
        m_size += bytes;
        return (m_size <= m_short.size() ? m_short.data() : lengthen(m_size - bytes)) + m_size - bytes;
    }
    char *lengthen(size_t usedBytes);

    // Most sequences are short, and need no allocation.
    std::array<char, 512> m_short;
    std::string m_long;
    size_t m_size = 0;
};

template<typename... Fields>
Digest digestOf(const Fields &...fields)
{
    Hasher hasher;
    return (hasher << ... << fields).digest();
}

} // namespace sowl
