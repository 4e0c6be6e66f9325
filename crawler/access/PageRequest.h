#pragma once

#include "crawler/access/Retries.h"
#include "crawler/base/Request.h"
#include "ontology/Ascii.h"

namespace sowl {

/// What a page in the browser adds to a request. Whatever comes back is its answer, a redirect or an error too.
struct PageRequest
{
    std::string method = "GET";
    HeaderList headers;
    bool isDocument = false; ///< Of the page or a frame, so robots.txt has a say.
    /// Asked after the given number of attempts, if the host's own record allows another.
    std::function<bool(const Attempt &, int count)> mayRepeat;
    /// If it is set, it is less than the run's, and passing it says nothing of the host.
    std::chrono::milliseconds timeout{};
    mutable std::atomic<bool> isCancelled = false;
};

/// Empty if there is none.
inline std::string_view headerIn(const HeaderList &headers, std::string_view name)
{
    const auto found =
        std::ranges::find_if(headers, [=](const auto &header) { return equalIgnoringCase(header.first, name); });
    return found == headers.end() ? std::string_view() : found->second;
}

inline void removeHeader(HeaderList &headers, std::string_view name)
{
    std::erase_if(headers, [=](const auto &header) { return equalIgnoringCase(header.first, name); });
}

} // namespace sowl
