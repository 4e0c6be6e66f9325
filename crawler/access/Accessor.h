#pragma once

#include "crawler/base/Download.h"
#include "crawler/base/Request.h"

#include <chrono>
#include <functional>

namespace sowl {

/// What one request gave.
struct Response
{
    enum class Kind { Content, Unchanged, Moved, NotFound, Failed };

    Kind kind = Kind::Failed;
    std::string contentType;
    std::string body;
    AccessData accessData;
    std::string location;   ///< Where it moved, as it was spelled.
    bool keepsForm = false; ///< Whether the form goes there too.
    Error error;            ///< For `NotFound` and `Failed`.
    long status = 0;        ///< Of an HTTP answer.
    std::optional<bool> isFromPublicAddress;
    std::string links;   ///< The `Link` headers, with commas between.
    std::string refresh; ///< The `Refresh` header.
    SpoolPtr spool;      ///< As in a `Download`.
    // Only for the request of a page, which also gets the body of an error.
    HeaderList headers;
    bool isCutShort = false;           ///< It is a stream of events, and the server had not ended it.
    std::chrono::nanoseconds waited{}; ///< Before its last attempt began.
    uint64_t generation = 0;           ///< As in a `Download`.

    static Response failed(Error error) { return {.error = std::move(error)}; }
    static Response unchanged(AccessData known) { return {.kind = Kind::Unchanged, .accessData = std::move(known)}; }
};

/// Gets the documents of one URL scheme. Any thread may call it. When it ends, it drops what is not done.
class Accessor
{
public:
    /// Runs on any thread, perhaps before the call returns.
    using Done = std::function<void(Response)>;

    Accessor() = default;
    virtual ~Accessor() = default;
    Q_DISABLE_COPY_MOVE(Accessor)

    void get(Request request, Done done) { getIfChanged(std::move(request), {}, std::move(done)); }
    virtual void getIfChanged(Request request, AccessData known, Done done) = 0;
};

} // namespace sowl
