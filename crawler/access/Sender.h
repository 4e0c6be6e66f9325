#pragma once

#include "crawler/access/HttpOptions.h"
#include "crawler/base/Request.h"

namespace sowl {

/// What a browser tells `url` of the page that sends a form there, by the policy `strict-origin-when-cross-origin`.
/// Nothing if there is no such page.
Sender senderOf(std::string_view pageUrl, std::string_view url);
/// What is left of that when `request` is redirected to `next`.
Sender senderAfterRedirect(const Request &request, const Request &next);

/// The names and values that tell the request's sender, less those that the scenario's own headers set.
HeaderList senderHeadersOf(const Request &request, const HttpOptions &options);

} // namespace sowl
