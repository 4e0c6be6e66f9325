#pragma once

#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/values/RowResults.h"

// What a value is at each stage of its step. Copies of the step that stop early run in the crawler's own interpreter.
namespace sowl {

enum class ValueStage { Read, Split, Regexp, Map, Text, Type };

/// The values of all rows as they come to `stage`, whether or not the step has it.
std::vector<std::string> valuesBefore(ValueStage stage, const Json &scenario, const Path &step, Page &page);

/// A column for each stage that the step has, and a row for each element that it runs on. The `ignored` ones are
/// left out if they are empty and others are not.
RowResults resultsOfStages(const Json &scenario, const Path &step, Page &page, Items ignored);

} // namespace sowl
