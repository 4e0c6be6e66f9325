#include "crawler/access/Body.h"

#include "ontology/Ascii.h"
#include "ontology/Handle.h"
#include "ontology/TextScan.h"

#include <brotli/decode.h>
#include <zlib.h>
#include <zstd.h>

#include <array>

namespace sowl {
namespace {

class Zlib : public Unpacker
{
    Step step(std::string_view &packed, char *out, size_t &size) override
    {
        const bool startsGzip = packed.starts_with('\x1F');
        if (!m_owner) {
            // Some servers send "deflate" without its header.
            const bool hasHeader = startsGzip || (packed.front() & 0x8F) == Z_DEFLATED;
            inflateInit2(&m_stream, hasHeader ? MAX_WBITS + 32 : -MAX_WBITS);
            m_owner.reset(&m_stream);
        } else if (isWhole() && startsGzip) {
            inflateReset(&m_stream); // A further member.
        } else if (isWhole()) {
            packed = {}; // Browsers too pass over what follows the stream.
            size = 0;
            return Step::Finished;
        }
        m_stream.next_in = reinterpret_cast<Bytef *>(const_cast<char *>(packed.data()));
        m_stream.avail_in = uInt(packed.size());
        m_stream.next_out = reinterpret_cast<Bytef *>(out);
        m_stream.avail_out = uInt(size);
        const int result = inflate(&m_stream, Z_NO_FLUSH);
        packed.remove_prefix(packed.size() - m_stream.avail_in);
        size -= m_stream.avail_out;
        if (result == Z_STREAM_END)
            return Step::Finished;
        return result == Z_OK || result == Z_BUF_ERROR ? Step::Unfinished : Step::Damaged;
    }

    z_stream m_stream{};
    Handle<z_stream, inflateEnd> m_owner;
};

class Brotli : public Unpacker
{
    Step step(std::string_view &packed, char *out, size_t &size) override
    {
        const auto *from = reinterpret_cast<const uint8_t *>(packed.data());
        auto *to = reinterpret_cast<uint8_t *>(out);
        size_t left = packed.size();
        size_t room = size;
        const auto result = BrotliDecoderDecompressStream(m_state.get(), &left, &from, &room, &to, nullptr);
        const bool isFinished = result == BROTLI_DECODER_RESULT_SUCCESS;
        packed.remove_prefix(packed.size() - (isFinished ? 0 : left));
        size -= room;
        if (isFinished)
            return Step::Finished;
        return result == BROTLI_DECODER_RESULT_ERROR ? Step::Damaged : Step::Unfinished;
    }

    Handle<BrotliDecoderState, BrotliDecoderDestroyInstance> m_state{
        BrotliDecoderCreateInstance(nullptr, nullptr, nullptr)};
};

class Zstandard : public Unpacker
{
    Step step(std::string_view &packed, char *out, size_t &size) override
    {
        ZSTD_inBuffer from{packed.data(), packed.size(), 0};
        ZSTD_outBuffer to{out, size, 0};
        const size_t result = ZSTD_decompressStream(m_state.get(), &to, &from);
        packed.remove_prefix(from.pos);
        size = to.pos;
        if (result == 0)
            return Step::Finished;
        return ZSTD_isError(result) ? Step::Damaged : Step::Unfinished;
    }

    Handle<ZSTD_DStream, ZSTD_freeDStream> m_state{ZSTD_createDStream()};
};

constexpr size_t mostEncodings = 2;
constexpr size_t mostReservedBytes = 1 << 20;

} // namespace

std::unique_ptr<Unpacker> Unpacker::create(std::string_view encoding, Sink sink)
{
    std::unique_ptr<Unpacker> unpacker;
    if (isOneOf(encoding, {"gzip", "x-gzip", "deflate"}))
        unpacker = std::make_unique<Zlib>();
    else if (encoding == "br")
        unpacker = std::make_unique<Brotli>();
    else if (encoding == "zstd")
        unpacker = std::make_unique<Zstandard>();
    if (unpacker)
        unpacker->m_sink = std::move(sink);
    return unpacker;
}

bool Unpacker::write(std::string_view packed)
{
    std::array<char, 32 << 10> out;
    for (bool holdsMore = false; !packed.empty() || holdsMore;) {
        size_t size = out.size();
        const Step result = step(packed, out.data(), size);
        if (result == Step::Damaged || !m_sink({out.data(), size}))
            return false;
        m_isWhole = result == Step::Finished;
        holdsMore = !m_isWhole && size == out.size();
    }
    return true;
}

Body::Body(std::string_view encodings, size_t announcedBytes, size_t mostBytes) : m_mostBytes(mostBytes)
{
    m_bytes.reserve(std::min(announcedBytes, mostReservedBytes));
    for (const std::string_view piece : piecesOf(encodings, [](char c) { return c == ',' || isSpace(c); })) {
        const std::string name = toLower(piece);
        // Browsers pass over what is no coding, such as `UTF-8`. These are codings, and would give nonsense.
        if (!Unpacker::create(name, {})
            && !isOneOf(name, {"compress", "x-compress", "bzip2", "xz", "lzma", "sdch", "dcb", "dcz", "aes128gcm"}))
            continue;
        auto unpacker = Unpacker::create(
            name, m_unpackers.empty() ? Unpacker::Sink(std::bind_front(&Body::keep, this))
                                      : Unpacker::Sink(std::bind_front(&Unpacker::write, m_unpackers.back().get())));
        if (!unpacker || m_unpackers.size() == mostEncodings) {
            m_state = State::UnknownEncoding;
            return;
        }
        m_unpackers.push_back(std::move(unpacker));
    }
}

bool Body::write(std::string_view bytes)
{
    if (m_state != State::Whole)
        return false;
    const bool isTaken = m_unpackers.empty() ? keep(bytes) : m_unpackers.back()->write(bytes);
    if (!isTaken && m_state == State::Whole)
        m_state = State::Damaged;
    return isTaken;
}

bool Body::keepOnDisk(std::string_view bytes)
{
    if (m_spool && m_spool->size() + bytes.size() > m_mostBytes)
        m_state = State::TooLarge;
    else if (m_whyNoRoom || (m_whyNoRoom = m_spool->append(bytes)))
        m_state = State::NoRoom;
    return m_state == State::Whole;
}

bool Body::keep(std::string_view bytes)
{
    if (m_bytes.size() > m_spooling.leastBytes && std::exchange(m_spooling.leastBytes, SIZE_MAX)
        && m_spooling.isWanted(m_bytes)) {
        Result<std::shared_ptr<Spool>> spool = Spool::create();
        m_whyNoRoom = spool ? (m_spool = *spool)->append(std::exchange(m_bytes, std::string())) : spool.error();
        m_mostBytes = m_spooling.mostBytes;
    }
    if (m_spool || m_whyNoRoom)
        return keepOnDisk(bytes);
    const size_t room = m_mostBytes - m_bytes.size();
    m_bytes.append(bytes.substr(0, room));
    if (bytes.size() > room)
        m_state = State::TooLarge;
    return bytes.size() <= room;
}

Body::State Body::state() const
{
    return m_state == State::Whole && !std::ranges::all_of(m_unpackers, &Unpacker::isWhole) ? State::CutOff : m_state;
}

} // namespace sowl
