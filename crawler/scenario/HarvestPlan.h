#pragma once

#include "crawler/scenario/Compiler.h"

namespace sowl {

/// The plan of a run that only harvests `options.startUrls`, and what a registry has `listed`. An empty `from` stands
/// for all extractors. The properties in `options.followedLinks` may have well-known prefixes.
Compilation compileHarvest(CompileOptions options, const std::vector<std::string> &from = {},
                           std::vector<Request> listed = {});

} // namespace sowl
