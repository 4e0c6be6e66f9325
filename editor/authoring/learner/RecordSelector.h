#pragma once

#include "editor/authoring/selectors/Records.h"
#include "editor/authoring/selectors/SelectorFinder.h"

namespace sowl {

/// The selector that comes nearest to `records`. It finds `required` among them.
Json selectorOfRecords(const SelectorFinder &finder, const Records &records, const Nodes &required = {});
/// With a test of the matches' content, if that brings it nearer to `wanted`.
Json narrowedTo(const SelectorFinder &finder, const Json &selector, const Items &wanted);
/// What a step with that selector runs on.
Items recordsFoundBy(const SelectorFinder &finder, const Json &selector, bool spans);

} // namespace sowl
