#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sowl {

/// Whether the bytes begin as the container of XLS and other old Office files does.
bool isCompoundFile(std::string_view bytes);
/// Whether the container's top folder lists a stream. Its name is ASCII, in any case.
bool compoundFileHas(std::string_view bytes, std::string_view name);
/// Such a stream. Nothing if it is missing or damaged.
std::optional<std::string> streamOfCompoundFile(std::string_view bytes, std::string_view name);

} // namespace sowl
