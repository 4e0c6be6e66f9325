#pragma once

#include <optional>
#include <string>

namespace sowl {

struct Request
{
    std::string url;                 ///< Resolved, and without a fragment.
    std::optional<std::string> form; ///< An encoded body, which makes it a POST.
};

} // namespace sowl
