#pragma once

#include "editor/panels/graph/Diagram.h"

#include <QWidget>

namespace sowl {

/// Shows a drawing, to zoom, pan and pick nodes in.
class GraphCanvas : public QWidget
{
    Q_OBJECT

public:
    GraphCanvas();

    const Drawing &drawing() const { return m_drawing; }
    /// With `keepsView`, a zoom and place that the user chose stay.
    void setDrawing(Drawing drawing, bool keepsView = false);
    /// Where a node is in the widget.
    QRectF boxOf(size_t node) const { return view().mapRect(m_drawing.boxes[node]); }

    void zoomBy(int steps);
    void fit();

signals:
    void nodeSelected(size_t node);
    void nodeActivated(size_t node);

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *) override { frame(); }
    void wheelEvent(QWheelEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    /// The first two follow the widget's size.
    enum class Framing { Legible, Whole, Chosen };

    QTransform view() const { return {m_zoom, 0, 0, m_zoom, m_origin.x(), m_origin.y()}; }
    qreal fittingZoom() const;
    void frame();
    void zoomAt(QPointF point, qreal factor);
    void panBy(QPointF distance);
    void moveTo(QPointF origin);
    std::optional<size_t> nodeAt(QPointF point) const;
    void select(std::optional<size_t> node);
    void selectNext(bool isBackwards);

    Drawing m_drawing;
    qreal m_zoom = 1;
    QPointF m_origin; ///< Where the drawing's corner is in the widget.
    Framing m_framing = Framing::Legible;
    std::optional<size_t> m_selected;
    std::optional<QPointF> m_grip;
    bool m_isDragging = false;
};

} // namespace sowl
