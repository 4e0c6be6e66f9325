#pragma once

#include <serd/serd.h>

#include <string>
#include <string_view>

namespace sowl {

// Serd, Sord and Raptor take their UTF-8 as unsigned bytes.

inline const uint8_t *toBytes(const std::string &text)
{
    return reinterpret_cast<const uint8_t *>(text.c_str());
}

inline std::string fromBytes(const uint8_t *bytes, size_t size)
{
    return {reinterpret_cast<const char *>(bytes), size};
}

inline std::string fromBytes(const uint8_t *bytes)
{
    return bytes ? reinterpret_cast<const char *>(bytes) : "";
}

inline std::string textOf(const SerdNode &node)
{
    return node.buf ? fromBytes(node.buf, node.n_bytes) : std::string();
}

/// A node that points into `text`.
inline SerdNode nodeOf(SerdType type, const std::string &text)
{
    return serd_node_from_substring(type, toBytes(text), text.size());
}

} // namespace sowl
