#pragma once

#include "crawler/access/HttpOptions.h"
#include "ontology/Result.h"

#include <atomic>

namespace sowl {

/// Tells a registry that the document at `documentUrl` has changed. `server` is its home page, or its `/rest/`.
Failure announce(const std::string &server, const std::string &documentUrl, const HttpOptions &http,
                 const std::atomic<bool> &stop);

/// The addresses that a registry lists. `server` is its home page, or its `/export/` with any filters.
Result<std::vector<std::string>> addressesInRegistry(const std::string &server, const HttpOptions &http,
                                                     const std::atomic<bool> &stop);

} // namespace sowl
