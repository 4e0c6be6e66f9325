#pragma once

#include "editor/panels/graph/Diagram.h"

class QPainter;
class QPalette;

// How a diagram looks, on screen and in files alike.
namespace sowl {

QFont diagramFont();
QSizeF sizeOfNode(const Diagram::Node &node);
QSizeF sizeOfLabels(const QStringList &labels);

/// Skips what lies outside `visible`. The selected node's arrows stand out.
void paintDrawing(QPainter &painter, const Drawing &drawing, const QPalette &palette, const QRectF &visible,
                  std::optional<size_t> selected = {});

} // namespace sowl
