#pragma once

#include <QVarLengthArray>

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
    Hasher &operator<<(std::string_view text);
    Hasher &operator<<(uint64_t number);
    Hasher &operator<<(const Digest &digest) { return *this << digest.high << digest.low; }
    Digest digest() const;

private:
    QVarLengthArray<char, 512> m_bytes;
};

template<typename... Fields>
Digest digestOf(const Fields &...fields)
{
    Hasher hasher;
    return (hasher << ... << fields).digest();
}

/// Holds a digest in 20 to 27 bytes. It grows a shard at a time, so it never needs room for a second copy.
class DigestSet
{
public:
    /// False if it was there already.
    bool insert(const Digest &digest);
    bool contains(const Digest &digest) const;
    /// Starts to load the memory that a later call for this digest will need.
    void prefetch(const Digest &digest) const;

private:
    struct Shard
    {
        std::vector<Digest> places;
        size_t size = 0;
    };

    std::vector<Shard> m_shards = std::vector<Shard>(256);
};

} // namespace sowl
