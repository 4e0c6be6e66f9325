#pragma once

#include "editor/drops/SelectorFinder.h"

namespace sowl {

/// Gives an `onto-elem` or `narrow` a selector for the record that `node` is or lies in, and all its like.
bool pickRecords(Drop &drop, const Path &step, NodeId node);

/// Sets the `about` of an `onto-elem` to the link or text of `node`.
bool identifyBy(Drop &drop, const Path &step, NodeId node);

} // namespace sowl
