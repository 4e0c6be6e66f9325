#include "crawler/base/Digest.h"

#include <QtEndian>

#include <xxhash.h>

#include <utility>

namespace sowl {
namespace {

/// Places follow the digests' order, so growing reads and writes memory in sequence.
size_t firstPlaceFor(const Digest &digest, const std::vector<Digest> &places)
{
    return (digest.low >> 32) * places.size() >> 32;
}

/// Where the digest is, or else the free place for it.
size_t placeFor(const Digest &digest, const std::vector<Digest> &places)
{
    size_t index = firstPlaceFor(digest, places);
    while (places[index] != digest && places[index] != Digest())
        index = index + 1 < places.size() ? index + 1 : 0;
    return index;
}

} // namespace

std::string Digest::hex() const
{
    std::string text(32, '0');
    for (size_t at = 0; at < text.size(); ++at)
        text[at] = "0123456789abcdef"[(at < 16 ? high : low) >> (60 - at % 16 * 4) & 15];
    return text;
}

Hasher &Hasher::operator<<(std::string_view text)
{
    *this << uint64_t(text.size());
    m_bytes.append(text.data(), qsizetype(text.size()));
    return *this;
}

Hasher &Hasher::operator<<(uint64_t number)
{
    number = qToLittleEndian(quint64(number));
    m_bytes.append(reinterpret_cast<const char *>(&number), sizeof number);
    return *this;
}

Digest Hasher::digest() const
{
    const XXH128_hash_t hash = XXH3_128bits(m_bytes.data(), size_t(m_bytes.size()));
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

void DigestSet::prefetch(const Digest &digest) const
{
    const std::vector<Digest> &places = m_shards[digest.high % m_shards.size()].places;
    __builtin_prefetch(places.data() + firstPlaceFor(digest, places));
}

} // namespace sowl
