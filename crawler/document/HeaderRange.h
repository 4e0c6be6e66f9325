#pragma once

#include <cstdint>

namespace sowl {

/// The rows of a sheet's header, from 1, as a spreadsheet program numbers them. Both are 0 for no header.
struct HeaderRange
{
    uint32_t first = 0;
    uint32_t last = 0;
};

} // namespace sowl
