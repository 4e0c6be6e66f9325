// Makes several values, or several individuals, of a text that lists things.
#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Splits the text of a `value-of`, or of a nested `onto-elem`, after asking how. The text of `record` is the example,
/// if it lists things. `parts` are what the user wants of it, if she has typed that.
Dropped splitText(Drop &drop, const Path &step, NodeId record, const QStringList &parts = {});

/// Offers to split the names of a new nested `onto-elem`, if some list several. False if the user cancels.
bool offerToSplitNames(Drop &drop, const Path &step, NodeId node);

} // namespace sowl
