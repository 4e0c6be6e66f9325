#include "editor/panels/graph/GraphCanvas.h"

#include "editor/panels/common/PlainText.h"
#include "editor/panels/graph/DiagramPainting.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>

namespace sowl {
namespace {

constexpr qreal margin = 6;
constexpr qreal zoomStep = 1.25;
constexpr qreal legibleZoom = 0.7;
constexpr qreal closestZoom = 4;
constexpr qreal panStep = 60;

/// Where a side of the drawing may begin: it stays wholly in sight if it fits, and else fills the view.
qreal keptInSight(qreal start, qreal length, qreal room)
{
    const auto [least, most] = std::minmax({margin, room - margin - length});
    return std::clamp(start, least, most);
}

} // namespace

GraphCanvas::GraphCanvas()
{
    setObjectName("graphCanvas");
    setAccessibleName(tr("Graph"));
    setFocusPolicy(Qt::StrongFocus);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void GraphCanvas::setDrawing(Drawing drawing, bool keepsView)
{
    m_drawing = std::move(drawing);
    select({});
    if (!keepsView)
        m_framing = Framing::Legible;
    setCursor(m_drawing.boxes.empty() ? Qt::ArrowCursor : Qt::OpenHandCursor);
    frame();
}

qreal GraphCanvas::fittingZoom() const
{
    const QSizeF room = QSizeF(width() - 2 * margin, height() - 2 * margin).expandedTo({1, 1});
    const QSizeF whole = m_drawing.size.expandedTo({1, 1});
    return std::min({room.width() / whole.width(), room.height() / whole.height(), 1.0});
}

void GraphCanvas::frame()
{
    if (m_framing == Framing::Chosen || m_drawing.boxes.empty())
        return moveTo(m_origin);
    const bool nearlyFits = fittingZoom() > 0.85 * legibleZoom;
    m_zoom = m_framing == Framing::Whole || nearlyFits ? fittingZoom() : legibleZoom;
    // What does not fit shows its first node, from the top if even that is too tall.
    const QSizeF whole = m_drawing.size * m_zoom;
    const QRectF first = m_drawing.boxes.front();
    const QPointF onFirst(width() / 2.0 - first.center().x() * m_zoom,
                          std::max(height() / 2.0 - first.center().y() * m_zoom, margin - first.top() * m_zoom));
    moveTo({whole.width() <= width() ? (width() - whole.width()) / 2 : onFirst.x(),
            whole.height() <= height() ? (height() - whole.height()) / 2 : onFirst.y()});
}

void GraphCanvas::moveTo(QPointF origin)
{
    const QSizeF whole = m_drawing.size * m_zoom;
    m_origin = {keptInSight(origin.x(), whole.width(), width()), keptInSight(origin.y(), whole.height(), height())};
    update();
}

void GraphCanvas::panBy(QPointF distance)
{
    m_framing = Framing::Chosen;
    moveTo(m_origin + distance);
}

void GraphCanvas::zoomAt(QPointF point, qreal factor)
{
    const qreal before = std::exchange(m_zoom, std::clamp(m_zoom * factor, fittingZoom() / 2, closestZoom));
    panBy((point - m_origin) * (1 - m_zoom / before));
}

void GraphCanvas::zoomBy(int steps)
{
    zoomAt(QRectF(rect()).center(), std::pow(zoomStep, steps));
}

void GraphCanvas::fit()
{
    m_framing = Framing::Whole;
    frame();
}

std::optional<size_t> GraphCanvas::nodeAt(QPointF point) const
{
    for (size_t node = 0; node < m_drawing.boxes.size(); ++node) {
        if (boxOf(node).contains(point))
            return node;
    }
    return {};
}

void GraphCanvas::select(std::optional<size_t> node)
{
    m_selected = node;
    setAccessibleDescription(node ? m_drawing.diagram.nodes[*node].toolTip
                                  : tr("Space goes to the next node, and Enter draws what is around it."));
    update();
    if (node)
        emit nodeSelected(*node);
}

void GraphCanvas::selectNext(bool isBackwards)
{
    const size_t count = m_drawing.boxes.size();
    if (count == 0)
        return;
    const size_t step = isBackwards ? count - 1 : 1;
    const size_t next = m_selected ? (*m_selected + step) % count : 0;
    if (!QRectF(rect()).contains(boxOf(next)))
        panBy(QRectF(rect()).center() - boxOf(next).center());
    select(next);
}

bool GraphCanvas::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const auto node = nodeAt(help->pos());
    QToolTip::showText(help->globalPos(), node ? toolTipText(m_drawing.diagram.nodes[*node].toolTip) : QString(), this,
                       node ? boxOf(*node).toRect() : QRect());
    return true;
}

void GraphCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.save();
    painter.setTransform(view());
    paintDrawing(painter, m_drawing, palette(), view().inverted().mapRect(QRectF(rect())), m_selected);
    painter.restore();

    // Thin bars say how much lies out of sight, and take no room from a short panel.
    constexpr qreal thickness = 3;
    const QRectF whole = view().mapRect(QRectF({}, m_drawing.size));
    const QSizeF share(width() / whole.width(), height() / whole.height());
    const QBrush bar = palette().placeholderText();
    if (whole.width() > width())
        painter.fillRect(
            QRectF(-whole.x() * share.width(), height() - thickness - 1, width() * share.width(), thickness), bar);
    if (whole.height() > height())
        painter.fillRect(
            QRectF(width() - thickness - 1, -whole.y() * share.height(), thickness, height() * share.height()), bar);
    painter.setPen(palette().color(hasFocus() ? QPalette::Highlight : QPalette::Mid));
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void GraphCanvas::wheelEvent(QWheelEvent *event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    if (event->modifiers() & Qt::ShiftModifier)
        panBy({(notches.x() + notches.y()) * panStep, 0});
    else if (std::abs(notches.x()) > std::abs(notches.y()))
        panBy({notches.x() * panStep, 0});
    else
        zoomAt(event->position(), std::pow(zoomStep, notches.y()));
}

void GraphCanvas::keyPressEvent(QKeyEvent *event)
{
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomBy(1);
    case Qt::Key_Minus: return zoomBy(-1);
    case Qt::Key_0:
    case Qt::Key_Home: return fit();
    case Qt::Key_1: return zoomAt(QRectF(rect()).center(), 1 / m_zoom);
    case Qt::Key_Left: return panBy({panStep, 0});
    case Qt::Key_Right: return panBy({-panStep, 0});
    case Qt::Key_Up: return panBy({0, panStep});
    case Qt::Key_Down: return panBy({0, -panStep});
    case Qt::Key_Space: return selectNext(event->modifiers() & Qt::ShiftModifier);
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (m_selected)
            emit nodeActivated(*m_selected);
        return;
    default: QWidget::keyPressEvent(event);
    }
}

void GraphCanvas::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton || event->button() == Qt::MiddleButton)
        m_grip = event->position();
    m_isDragging = false;
}

void GraphCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_grip)
        return;
    const QPointF distance = event->position() - *m_grip;
    m_isDragging = m_isDragging || distance.manhattanLength() >= QApplication::startDragDistance();
    if (m_isDragging) {
        panBy(distance);
        m_grip = event->position();
    }
}

void GraphCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (std::exchange(m_grip, std::nullopt) && !m_isDragging)
        select(nodeAt(event->position()));
}

void GraphCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (const auto node = nodeAt(event->position()); node && event->button() == Qt::LeftButton)
        emit nodeActivated(*node);
}

} // namespace sowl
