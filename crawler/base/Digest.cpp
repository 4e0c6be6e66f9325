#include "crawler/base/Digest.h"

#include <QByteArray>
#include <QtEndian>

#include <xxhash.h>

#include <utility>

namespace sowl {
namespace {

/// Where the digest is, or else the free place for it. Places follow the digests' order, so growing reads and writes
/// memory in sequence.
size_t placeFor(const Digest &digest, const std::vector<Digest> &places)
{
    size_t index = (digest.low >> 32) * places.size() >> 32;
    while (places[index] != digest && places[index] != Digest())
        index = index + 1 < places.size() ? index + 1 : 0;
    return index;
}

} // namespace

std::string Digest::hex() const
{
    const auto half = [](uint64_t bits) { return QByteArray::number(quint64(bits), 16).rightJustified(16, '0'); };
    return (half(high) + half(low)).toStdString();
}

Hasher &Hasher::operator<<(std::string_view text)
{
    *this << uint64_t(text.size());
    m_bytes += text;
    return *this;
}

Hasher &Hasher::operator<<(uint64_t number)
{
    constexpr size_t usualBytes = 256;
    if (m_bytes.empty())
        m_bytes.reserve(usualBytes);
    number = qToLittleEndian(quint64(number));
    m_bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
    return *this;
}

Digest Hasher::digest() const
{
    const XXH128_hash_t hash = XXH3_128bits(m_bytes.data(), m_bytes.size());
    return {hash.high64, hash.low64};
}

bool DigestSet::insert(const Digest &digest)
{
    Shard &shard = m_shards[digest.high % m_shards.size()];
    if (shard.size * 5 >= shard.places.size() * 4) {
        for (const Digest &kept : std::exchange(shard.places, std::vector<Digest>(shard.places.size() * 4 / 3 + 8))) {
            if (kept != Digest())
                shard.places[placeFor(kept, shard.places)] = kept;
        }
    }
    Digest &place = shard.places[placeFor(digest, shard.places)];
    if (place != Digest())
        return false;
    place = digest;
    ++shard.size;
    return true;
}

bool DigestSet::contains(const Digest &digest) const
{
    const std::vector<Digest> &places = m_shards[digest.high % m_shards.size()].places;
    return !places.empty() && places[placeFor(digest, places)] != Digest();
}

} // namespace sowl
