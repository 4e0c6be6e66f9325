#pragma once

#include <string>

namespace sowl {

enum class ScriptNeeds {
    Value,     ///< It names only its value, its own variables and JavaScript's built-ins.
    MaybePage, ///< It names something else, which the page's scripts may define.
    Page,
};

/// Goes by the names in the body of an `exec`, and errs towards the page.
ScriptNeeds needsOfScript(const std::string &body);

} // namespace sowl
