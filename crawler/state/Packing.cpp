#include "crawler/state/Packing.h"

#include "ontology/Handle.h"

#include <QtEndian>

#include <zstd.h>

namespace sowl {

std::string packed(std::string_view bytes)
{
    thread_local const Handle<ZSTD_CCtx, ZSTD_freeCCtx> context(ZSTD_createCCtx());
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, -1); // A fast level keeps up with the parser.
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size()));
    return frame;
}

std::optional<std::string> unpacked(std::string_view frame)
{
    constexpr uint64_t largest = uint64_t(4) << 30; // The codes for an error lie above it.
    const uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    if (size > largest)
        return {};
    thread_local const Handle<ZSTD_DCtx, ZSTD_freeDCtx> context(ZSTD_createDCtx());
    std::string bytes(size, '\0');
    if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), frame.data(), frame.size()) != size)
        return {};
    return bytes;
}

std::string bytesOfDigest(const Digest &digest)
{
    const uint64_t halves[] = {qToBigEndian(digest.high), qToBigEndian(digest.low)};
    return {reinterpret_cast<const char *>(halves), sizeof halves};
}

Digest digestOfBytes(std::string_view bytes)
{
    if (bytes.size() != sizeof(Digest))
        return {};
    return {qFromBigEndian<uint64_t>(bytes.data()), qFromBigEndian<uint64_t>(bytes.data() + sizeof(uint64_t))};
}

} // namespace sowl
