#pragma once

#include "crawler/base/Digest.h"

#include <algorithm>
#include <functional>
#include <utility>

// The two classes take the same calls, so that a record's layout is written once, for both directions.
namespace sowl {

class BinaryWriter
{
public:
    void operator()(const auto &...fields) { (put(fields), ...); }
    template<typename Enum>
    void choice(Enum value, Enum /*last*/)
    {
        put(int(value));
    }
    void maybe(const auto &item, const auto &layOut)
    {
        put(item.has_value());
        if (item)
            layOut(*item);
    }
    void list(const auto &items, const auto &layOut)
    {
        put(items.size());
        for (const auto &item : items)
            layOut(item);
    }
    void ascending(const std::vector<uint16_t> &numbers)
    {
        uint16_t last = 0;
        list(numbers, [&](uint16_t number) { put(uint16_t(number - std::exchange(last, number))); });
    }

    std::string bytes;

private:
    void put(std::integral auto number)
    {
        auto rest = uint64_t(number);
        for (; rest >= 0x80; rest >>= 7)
            bytes += char(rest | 0x80);
        bytes += char(rest);
    }
    void put(const std::string &text)
    {
        put(text.size());
        bytes += text;
    }
    void put(const Digest &digest) { (*this)(digest.high, digest.low); }
    template<typename Item>
    void put(const std::vector<Item> &items)
    {
        list(items, std::ref(*this));
    }
};

/// Damaged bytes clear `isSound`, and nothing more is read.
class BinaryReader
{
public:
    void operator()(auto &...fields) { (take(fields), ...); }
    template<typename Enum>
    void choice(Enum &value, Enum last)
    {
        const uint64_t number = next();
        value = require(number <= uint64_t(last)) ? Enum(number) : last;
    }
    void maybe(auto &item, const auto &layOut)
    {
        if (next())
            layOut(item.emplace());
    }
    void list(auto &items, const auto &layOut)
    {
        constexpr uint64_t mostOnTrust = 256;
        const uint64_t count = next();
        items.reserve(std::min(count, mostOnTrust));
        while (isSound && items.size() < count)
            layOut(items.emplace_back());
    }
    void ascending(std::vector<uint16_t> &numbers)
    {
        uint16_t last = 0;
        list(numbers, [&](uint16_t &number) { number = last = uint16_t(last + next()); });
    }
    uint64_t next()
    {
        uint64_t value = 0;
        for (int shift = 0; require(!bytes.empty() && shift < 64); shift += 7) {
            const auto byte = uint8_t(bytes.front());
            bytes.remove_prefix(1);
            value |= uint64_t(byte & 0x7F) << shift;
            if (byte < 0x80)
                break;
        }
        return value;
    }
    bool require(bool condition) { return isSound &= condition; }

    std::string_view bytes; ///< Those that are not read yet.
    bool isSound = true;

private:
    void take(std::integral auto &number) { number = std::remove_reference_t<decltype(number)>(next()); }
    void take(std::string &text)
    {
        if (const size_t size = next(); require(size <= bytes.size())) {
            text = bytes.substr(0, size);
            bytes.remove_prefix(size);
        }
    }
    void take(Digest &digest) { (*this)(digest.high, digest.low); }
    template<typename Item>
    void take(std::vector<Item> &items)
    {
        list(items, std::ref(*this));
    }
};

} // namespace sowl
