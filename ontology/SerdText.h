#pragma once

#include <serd/serd.h>

#include <string>
#include <string_view>

namespace sowl {

inline std::string textOf(const SerdNode &node)
{
    return node.buf ? std::string(reinterpret_cast<const char *>(node.buf), node.n_bytes) : std::string();
}

/// A node that points into `text`.
inline SerdNode nodeOf(SerdType type, const std::string &text)
{
    SerdNode node = serd_node_from_substring(type, reinterpret_cast<const uint8_t *>(text.c_str()), text.size());
    node.n_bytes = text.size(); // Serd counts only up to a NUL.
    return node;
}

} // namespace sowl
