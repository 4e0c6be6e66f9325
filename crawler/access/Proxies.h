#pragma once

#include "ontology/Result.h"

#include <string>
#include <vector>

namespace sowl {

/// `[scheme://][user:password@]host:port` or `host:port:user:password`, as a whole address with its scheme and port.
/// The error does not repeat the text, which may hold a password.
Result<std::string> parseProxy(const QString &text);
/// One to a line. `#` starts a comment.
Result<std::vector<std::string>> parseProxyList(const QString &text);

} // namespace sowl
