#pragma once

#include "editor/panels/graph/Diagram.h"

// What `dot` is asked, and what is made of its answer. Each connected part is laid out both across and down, and the
// parts are packed here, since Graphviz 2.42's own packing leaves no room for the labels of arrows.
namespace sowl {

/// It holds only numbers and sizes, so no text of a page can be read as DOT.
QByteArray dotSourceOf(const Diagram &diagram);

/// From the output of `dot -Tjson`, in the direction and the rows that fill `room` best.
Result<Drawing> placeDiagram(const Diagram &diagram, const QByteArray &output, QSizeF room);

} // namespace sowl
