#include "crawler/base/DigestSet.h"

#include <cstring>
#include <span>
#include <sys/mman.h>
#include <utility>

namespace sowl {
namespace {

constexpr uint32_t placesInBucket = 5;
constexpr size_t bucketsInPage = 64;

uint32_t tagOf(const Digest &digest)
{
    return uint32_t(digest.high >> 32);
}

} // namespace

/// One line of the processor's cache. What does not fit goes into the next.
struct DigestSet::Bucket
{
    std::array<uint64_t, placesInBucket> lows;
    std::array<uint32_t, placesInBucket> tags;
    uint32_t size;

    void add(uint64_t low, uint32_t tag)
    {
        lows[size] = low;
        tags[size++] = tag;
    }
};

void DigestSet::Unmap::operator()(Bucket *buckets) const
{
    munmap(buckets, bytes);
}

/// Buckets follow the digests' order, so growing reads and writes memory in sequence.
DigestSet::Bucket *DigestSet::Shard::firstFor(uint64_t low) const
{
    return buckets.get() + ((low >> 32) * bucketCount >> 32);
}

DigestSet::Bucket *DigestSet::Shard::after(Bucket *bucket) const
{
    return bucket + 1 == buckets.get() + bucketCount ? buckets.get() : bucket + 1;
}

DigestSet::Bucket *DigestSet::Shard::roomFor(uint64_t low, uint32_t tag) const
{
    for (Bucket *bucket = firstFor(low);; bucket = after(bucket)) {
        // All places are tried, since a loop of a fixed length is not mispredicted.
#pragma GCC unroll 5
        for (uint32_t place = 0; place < placesInBucket; ++place) {
            if (bucket->lows[place] == low && bucket->tags[place] == tag && place < bucket->size)
                return nullptr;
        }
        if (bucket->size < placesInBucket)
            return bucket;
    }
}

/// Mapped memory goes back to the system at once, and can have huge pages.
void DigestSet::Shard::grow()
{
    const size_t count = std::max(bucketCount * 3 / 2, bucketsInPage);
    const size_t bytes = count * sizeof(Bucket);
    void *memory = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        throw std::bad_alloc();
    madvise(memory, bytes, MADV_HUGEPAGE);
    std::memset(memory, 0, bytes); // A page that is read before it is written faults twice.
    const Shard old = std::exchange(*this, {{static_cast<Bucket *>(memory), {bytes}}, count, size});
    for (const Bucket &kept : std::span(old.buckets.get(), old.bucketCount)) {
        for (uint32_t place = 0; place < kept.size; ++place) {
            Bucket *bucket = firstFor(kept.lows[place]);
            while (bucket->size == placesInBucket)
                bucket = after(bucket);
            bucket->add(kept.lows[place], kept.tags[place]);
        }
    }
}

bool DigestSet::insert(const Digest &digest)
{
    Shard &shard = m_shards[digest.high % m_shards.size()];
    if (shard.size >= shard.bucketCount * (placesInBucket - 1))
        shard.grow();
    Bucket *bucket = shard.roomFor(digest.low, tagOf(digest));
    if (!bucket)
        return false;
    bucket->add(digest.low, tagOf(digest));
    ++shard.size;
    return true;
}

bool DigestSet::contains(const Digest &digest) const
{
    const Shard &shard = m_shards[digest.high % m_shards.size()];
    return shard.size > 0 && !shard.roomFor(digest.low, tagOf(digest));
}

void DigestSet::prefetch(const Digest &digest) const
{
    __builtin_prefetch(m_shards[digest.high % m_shards.size()].firstFor(digest.low));
}

} // namespace sowl
