#pragma once

#include "crawler/base/Digest.h"

#include <optional>

namespace sowl {

/// One Zstandard frame, with a checksum.
std::string packed(std::string_view bytes);
/// Nothing if the frame is damaged.
std::optional<std::string> unpacked(std::string_view frame);

/// As both databases store a digest: 16 bytes, the highest first.
std::string bytesOfDigest(const Digest &digest);
/// Zero for a column that is NULL.
Digest digestOfBytes(std::string_view bytes);

} // namespace sowl
