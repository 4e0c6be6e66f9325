#pragma once

#include "crawler/access/HttpOptions.h"

namespace sowl {

/// What stands before the `@` of a resolved address. Either half may be empty.
Credentials credentialsIn(std::string_view url);

/// Lets the origins of a run's start addresses have its headers and credentials, and their hosts over `https` too. If
/// there are no credentials and just one origin, takes those that its address holds.
void trustStartAddresses(HttpOptions &options, const std::vector<std::string> &urls);

} // namespace sowl
