#pragma once

#include <QString>

#include <string>

namespace sowl {

/// What a shipped extractor reads, such as `JSON-LD`; any other name as it is.
QString titleOfExtractor(const std::string &name);

} // namespace sowl
