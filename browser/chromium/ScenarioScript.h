#pragma once

#include "browser/chromium/FrameTrees.h"
#include "crawler/render/Browser.h"

namespace sowl {

/// Runs an `exec` among the page's own scripts, as `Tab::run` describes.
ScriptOutcome runScenarioScript(PageSession &page, const FrameTrees &trees, const std::string &body,
                                const std::optional<std::string> &value, const std::vector<NodeId> &nodes,
                                PageSession::Clock::time_point deadline);

std::vector<ScriptOutcome> runScenarioScripts(PageSession &page, std::span<const ScriptCall> calls,
                                              PageSession::Clock::time_point deadline);

} // namespace sowl
