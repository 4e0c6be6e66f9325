#pragma once

#include "crawler/extract/Values.h"

// The key `exec`. A rehearsal runs no script, and goes on with what the script would have got.
namespace sowl {

/// What the script makes of a value that was read from `match`.
Values valuesOfScript(const Step &step, const Script &script, const Value &value, const Item &match, PageRun &run);
/// The matches that a `narrow`'s script keeps.
Items keptByScript(const Script &script, const Step &step, Items matches, PageRun &run);

} // namespace sowl
