#pragma once

#include "crawler/base/Digest.h"

#include <memory>

namespace sowl {

/// Holds 100 bits of each digest, in 16 to 24 bytes. It grows a shard at a time, so it needs no room for a second copy.
class DigestSet
{
public:
    /// False if it was there already.
    bool insert(const Digest &digest);
    bool contains(const Digest &digest) const;
    /// Starts to load the memory that a later call for this digest will need.
    void prefetch(const Digest &digest) const;

private:
    struct Bucket;
    struct Unmap
    {
        size_t bytes;
        void operator()(Bucket *buckets) const;
    };
    struct Shard
    {
        std::unique_ptr<Bucket, Unmap> buckets{nullptr, {0}};
        size_t bucketCount = 0;
        size_t size = 0;

        Bucket *firstFor(uint64_t low) const;
        Bucket *after(Bucket *bucket) const;
        /// The bucket that has room for it, or null if it is there.
        Bucket *roomFor(uint64_t low, uint32_t tag) const;
        void grow();
    };

    std::array<Shard, 16> m_shards;
};

} // namespace sowl
