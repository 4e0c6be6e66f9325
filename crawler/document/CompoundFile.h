#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sowl {

/// Whether the bytes begin as the container of XLS and other old Office files does.
bool isCompoundFile(std::string_view bytes);
/// A stream in the container's top folder. Its name is ASCII, in any case. Nothing if it is missing or damaged.
std::optional<std::string> streamOfCompoundFile(std::string_view bytes, std::string_view name);

} // namespace sowl
