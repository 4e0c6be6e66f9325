#pragma once

#include "crawler/document/Text.h"

namespace sowl {

/// One spelling for the texts that a reader takes for the same header or label.
inline std::string nameKey(std::string_view text)
{
    return folded(withoutUnseenMarks(text));
}

} // namespace sowl
