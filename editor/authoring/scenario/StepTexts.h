#pragma once

#include "crawler/base/Json.h"

namespace sowl {

/// What a node is called in the tree and on the page: its term where it has one.
QString titleOfNode(const Json &scenario, const Path &node);
/// Where it gets its elements or values from; empty while that is still to be picked.
QString sourceOfNode(const Json &scenario, const Path &node);
/// Whether the step is meant to be given an element, and has none yet.
bool awaitsElement(const Json &step);

} // namespace sowl
