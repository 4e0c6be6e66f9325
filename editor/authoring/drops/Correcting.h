// Takes a value that the user points at or types as one more example, and learns its step again.
#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// Makes the step give what was pointed at in `node`, in the record that it lies in. If that is the value of a record
/// before `meant`, which has none, then records without one take it from the last that has.
Dropped correctByPointing(Drop &drop, const Path &step, NodeId node, NodeId meant = noNode);
/// The same for a value that `record` has somewhere. An empty one says that it has none, and `|` divides several.
Dropped correctByTyping(Drop &drop, const Path &step, NodeId record, const QString &typed);

/// The value with the footnote marks of its element, if they are all that it leaves out.
PointedValue withFootnotes(const Document &document, const PointedValue &value);
/// What the user means by pointing at `node`: the marked text, else the part of that kind under the pointer, else all.
PointedValue valuePointedAt(const Drop &drop, NodeId node, const Item &record, ValueKind kind);

} // namespace sowl
