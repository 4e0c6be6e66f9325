#pragma once

#include <cstddef>

namespace sowl {

/// How many bytes this process may take: the least of the machine's, its control groups' and its own limits.
size_t memoryLimit();

} // namespace sowl
