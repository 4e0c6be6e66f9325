#pragma once

#include "app/Settings.h"

namespace sowl {

/// What a run tells its workers: the scenario, which is null for a harvest, and the flags that must be the same for
/// all. No value that was given for a variable or a log-in is among them.
std::string settingsForWorkers(const Json &scenario, const Settings &settings);
/// Adds what the run has told to a worker's own settings, and gives the scenario.
Result<Json> takeSettingsOfRun(std::string_view text, Settings &own);

} // namespace sowl
