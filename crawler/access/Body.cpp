#include "crawler/access/Body.h"

#include "ontology/Ascii.h"
#include "ontology/TextScan.h"

namespace sowl {
namespace {

constexpr size_t mostEncodings = 2;
constexpr size_t mostReservedBytes = 1 << 20;

} // namespace

Body::Body(std::string_view encodings, size_t announcedBytes, size_t mostBytes) : m_mostBytes(mostBytes)
{
    m_bytes.reserve(std::min(announcedBytes, mostReservedBytes));
    for (const std::string_view piece : piecesOf(encodings, [](char c) { return c == ',' || isSpace(c); })) {
        const std::string name = toLower(piece);
        if (isOneOf(name, {"identity", "none"}))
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

bool Body::keep(std::string_view bytes)
{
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
