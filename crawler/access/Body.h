#pragma once

#include "crawler/base/Spool.h"

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace sowl {

/// Undoes one `Content-Encoding`, piece by piece. libcurl's own decoders take a stream that stops short for a whole
/// one.
class Unpacker
{
public:
    /// Gives false to stop.
    using Sink = std::function<bool(std::string_view)>;

    static constexpr char acceptedEncodings[] = "gzip, deflate, br, zstd";
    /// Null for an encoding that is not one of those.
    static std::unique_ptr<Unpacker> create(std::string_view encoding, Sink sink);

    Unpacker() = default;
    virtual ~Unpacker() = default;
    Q_DISABLE_COPY_MOVE(Unpacker)

    /// False if the bytes are damaged, or the sink stopped.
    bool write(std::string_view packed);
    /// Whether the stream may end here.
    bool isWhole() const { return m_isWhole; }

protected:
    enum class Step { Unfinished, Finished, Damaged };

    /// Takes from the front of `packed`, and fills `out`. `size` gives the room there, and gets what was written.
    virtual Step step(std::string_view &packed, char *out, size_t &size) = 0;

private:
    Sink m_sink;
    bool m_isWhole = true;
};

/// Gathers the body of one answer, and unpacks it as it comes.
class Body
{
public:
    enum class State { Whole, CutOff, Damaged, TooLarge, UnknownEncoding, NoRoom };

    /// A body that grows past `leastBytes` goes to the disk if its start `isWanted` there.
    struct Spooling
    {
        size_t leastBytes = SIZE_MAX;
        size_t mostBytes = 0;
        std::function<bool(std::string_view)> isWanted;
    };

    /// `encodings` is the header's list, and `announcedBytes` is 0 if the length is not known.
    Body(std::string_view encodings, size_t announcedBytes, size_t mostBytes);
    Q_DISABLE_COPY_MOVE(Body)

    void allow(Spooling spooling) { m_spooling = std::move(spooling); }
    /// False if it wants no more.
    bool write(std::string_view bytes);
    /// If it ends here.
    State state() const;
    /// No more than `mostBytes`.
    std::string take() { return std::move(m_bytes); }
    /// If it is set, it has the bytes.
    SpoolPtr spool() const { return m_spool; }
    size_t size() const { return m_spool ? m_spool->size() : m_bytes.size(); }
    size_t mostBytes() const { return m_mostBytes; }
    const Failure &whyNoRoom() const { return m_whyNoRoom; }

private:
    bool keep(std::string_view bytes);
    bool keepOnDisk(std::string_view bytes);

    size_t m_mostBytes;
    std::string m_bytes;
    Spooling m_spooling;
    std::shared_ptr<Spool> m_spool;
    Failure m_whyNoRoom;
    State m_state = State::Whole;
    std::vector<std::unique_ptr<Unpacker>> m_unpackers; ///< Each writes to the one before it.
};

} // namespace sowl
