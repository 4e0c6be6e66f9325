#pragma once

#include "crawler/base/Json.h"

namespace sowl {

/// A script that needs only its value.
struct ScriptCall
{
    std::string_view body;
    std::string value;

    auto operator<=>(const ScriptCall &) const = default;
};

struct ScriptOutcome
{
    Json results; ///< For a value, objects with a `text` or a `machine` form; for elements, their places.
    QString error;
    bool isFatal = false; ///< It did not end, or took the page with it.
};

} // namespace sowl
