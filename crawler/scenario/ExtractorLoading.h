#pragma once

#include "crawler/harvest/Extractors.h"

namespace sowl {

class ExtractorSettings;

/// Those that need no settings.
std::shared_ptr<const Extractors> shippedExtractors();
/// With the user's settings. An empty name stands for her usual file, which may be missing. An error's message begins
/// with its file and line.
Result<std::shared_ptr<const Extractors>> loadExtractors(const QString &settingsFile = {});
Result<std::shared_ptr<const Extractors>> extractorsOf(const ExtractorSettings &settings);

} // namespace sowl
