#pragma once

#include "crawler/base/Spool.h"

#include <memory>
#include <string>

namespace sowl {

/// What an accessor needs to tell, later, whether a document has changed. Only that accessor reads it.
struct AccessData
{
    std::string tag;      ///< Over HTTP, the `ETag`.
    std::string modified; ///< Over HTTP, `Last-Modified`.

    bool isEmpty() const { return tag.empty() && modified.empty(); }
};

/// A document's bytes, or why there are none.
struct Download
{
    std::string url; ///< After redirects.
    std::string contentType;
    std::string body;
    AccessData accessData;
    Failure failure;
    bool isUnchanged = false; ///< The copy that the caller has still holds, so there is no body.
    bool isOverLimit = false; ///< It was not asked for, because enough pages were.
    std::string links;        ///< The `Link` headers, with commas between.
    long status = 0;          ///< Of an HTTP answer that is a failure.
    SpoolPtr spool;           ///< In place of `body`, for large data whose request `takesSpool`.
    uint64_t generation = 0;  ///< Of the remembered values, when a request that failed was sent.
};

using DownloadPtr = std::shared_ptr<const Download>;

} // namespace sowl
