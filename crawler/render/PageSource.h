#pragma once

#include "crawler/render/Browser.h"
#include "crawler/render/PageFetcher.h"

namespace sowl {

/// The answer for a page or a frame, read as the static engine reads it.
struct PageSource
{
    ResponsePtr response; ///< For the browser. It names the encoding, so that both engines take the same.
    std::shared_ptr<const Page> page;

    /// Fails on what is not HTML, or past a limit.
    static Result<PageSource> of(const Response &response, const std::string &url, const TabOptions &options);
};

bool isHtml(const Response &response, std::string_view url);

} // namespace sowl
