#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/HttpOptions.h"

namespace sowl {

/// The accessor for `file`. A folder gives a page that lists its entries. It answers before the call returns.
class FileAccessor : public Accessor
{
public:
    explicit FileAccessor(const HttpOptions &options) : m_mostBytes(options.limits.bodyBytes) {}

    void getIfChanged(Request request, AccessData known, Done done) override;

private:
    const size_t m_mostBytes;
};

bool isFolderUrl(std::string_view url);

} // namespace sowl
