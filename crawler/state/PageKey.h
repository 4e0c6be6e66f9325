#pragma once

#include "crawler/base/Digest.h"

namespace sowl {

struct PageKey
{
    Digest request;
    Digest context; ///< Who asked. One request may give different pages, as before and after a log-in.

    auto operator<=>(const PageKey &) const = default;
};

} // namespace sowl
