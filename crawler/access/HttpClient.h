#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/HttpOptions.h"
#include "crawler/access/Pace.h"

namespace sowl {

/// The accessor for `http` and `https`. It runs requests on a thread of its own, with one cookie jar, and repeats what
/// fails in passing.
class HttpClient : public Accessor
{
public:
    /// Requests that are made in another way keep to `pace` too, and tell it how they ended.
    HttpClient(HttpOptions options, Pace &pace);
    ~HttpClient() override;
    Q_DISABLE_COPY_MOVE(HttpClient)

    void getIfChanged(Request request, AccessData known, Done done) override;

private:
    class Loop;

    std::unique_ptr<Loop> m_loop;
};

} // namespace sowl
