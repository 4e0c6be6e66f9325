#pragma once

#include "crawler/document/Text.h"

namespace sowl {

/// One spelling for the texts that a reader takes for the same header or label.
inline std::string nameKey(std::string_view text)
{
    return folded(withoutUnseenMarks(text));
}

/// A plain or a full-width one.
inline bool endsWithColon(std::string_view text)
{
    return text.ends_with(':') || text.ends_with("\uFF1A");
}

/// A label without the colon that ends it, if one does.
inline std::string withoutColon(std::string_view label)
{
    const size_t colonSize = label.ends_with(':') ? 1 : 3;
    return std::string(endsWithColon(label) ? trimmed(label.substr(0, label.size() - colonSize)) : label);
}

} // namespace sowl
