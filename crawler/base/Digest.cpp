#include "crawler/base/Digest.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

namespace sowl {

std::string Digest::hex() const
{
    std::string text(32, '0');
    for (size_t at = 0; at < text.size(); ++at)
        text[at] = "0123456789abcdef"[(at < 16 ? high : low) >> (60 - at % 16 * 4) & 15];
    return text;
}

char *Hasher::lengthen(size_t usedBytes)
{
    if (m_long.empty())
        m_long.assign(m_short.data(), usedBytes);
    m_long.resize(m_size);
    return m_long.data();
}

Digest Hasher::digest() const
{
    const XXH128_hash_t hash = XXH3_128bits(m_long.empty() ? m_short.data() : m_long.data(), m_size);
    return {hash.high64, hash.low64};
}

} // namespace sowl
