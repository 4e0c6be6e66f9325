#include "editor/panels/graph/DiagramPainting.h"

#include "editor/panels/common/Colours.h"

#include <QGuiApplication>
#include <QPainter>
#include <QPalette>

namespace sowl {
namespace {

constexpr qreal lineHeight = 15;
constexpr qreal baseline = 11.5;
constexpr qreal sidePadding = 7;
constexpr qreal padding = 3;
constexpr qreal cornerRadius = 5;

QFont titleFont()
{
    QFont font = diagramFont();
    font.setBold(true);
    return font;
}

qreal widthOf(const QStringList &lines, const QFont &font)
{
    const QFontMetricsF metrics(font);
    qreal width = 0;
    for (const QString &line : lines)
        width = std::max(width, metrics.horizontalAdvance(line));
    return width;
}

qreal headHeightOf(const Diagram::Node &node)
{
    return 2 * padding + lineHeight * (node.subtitle.isEmpty() ? 1 : 2);
}

void paintLines(QPainter &painter, QPointF corner, const QStringList &lines)
{
    for (const QString &line : lines) {
        painter.drawText(corner + QPointF(0, baseline), line);
        corner.ry() += lineHeight;
    }
}

void paintNode(QPainter &painter, const Diagram::Node &node, const QRectF &box, const QPalette &palette,
               bool isSelected)
{
    const QColor ground = palette.color(QPalette::Base);
    const QColor ink = palette.color(QPalette::Text);
    constexpr std::array hues{210, 135, 38, 280, 180, 335, 70, 15};
    const QColor tone = QColor::fromHsv(hues[size_t(node.tone) % hues.size()], 200, 200);
    const QRectF body = box.adjusted(0, headHeightOf(node), 0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mixed(ground, tone, 0.28F));
    painter.drawRoundedRect(box, cornerRadius, cornerRadius);
    if (!node.lines.isEmpty()) {
        painter.setBrush(mixed(ground, tone, 0.05F));
        painter.drawRoundedRect(body, cornerRadius, cornerRadius);
        painter.drawRect(QRectF(body.topLeft(), QSizeF(body.width(), cornerRadius)));
    }
    painter.setBrush(Qt::NoBrush);
    const QPen border(mixed(tone, ink, 0.2F), node.isCentre ? 2 : 1);
    painter.setPen(isSelected ? QPen(palette.color(QPalette::Active, QPalette::Highlight), 3) : border);
    painter.drawRoundedRect(box, cornerRadius, cornerRadius);

    const QPointF inset(sidePadding, padding);
    painter.setPen(ink);
    painter.setFont(titleFont());
    paintLines(painter, box.topLeft() + inset, {node.title});
    painter.setFont(diagramFont());
    paintLines(painter, body.topLeft() + inset, node.lines);
    painter.setPen(mixed(ground, ink, 0.75F));
    if (!node.subtitle.isEmpty())
        paintLines(painter, box.topLeft() + inset + QPointF(0, lineHeight), {node.subtitle});
}

void paintArrow(QPainter &painter, const Diagram::Edge &edge, const Drawing::Route &route, const QColor &colour,
                const QColor &ground)
{
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 1.2, edge.leadsToSubclass ? Qt::DashLine : Qt::SolidLine));
    painter.drawPath(route.curve);
    const QPointF across = QPointF(route.arrow.dy(), -route.arrow.dx()) * (edge.leadsToSubclass ? 0.5 : 0.3);
    painter.setPen(colour);
    painter.setBrush(edge.leadsToSubclass ? ground : colour);
    painter.drawPolygon(QPolygonF({route.arrow.p1() + across, route.arrow.p2(), route.arrow.p1() - across}));
}

} // namespace

QFont diagramFont()
{
    QFont font = QGuiApplication::font();
    font.setPixelSize(12);
    font.setHintingPreference(QFont::PreferNoHinting); // So that text is as wide at every zoom.
    return font;
}

QSizeF sizeOfNode(const Diagram::Node &node)
{
    const qreal width =
        std::max(widthOf({node.title}, titleFont()), widthOf(node.lines + QStringList{node.subtitle}, diagramFont()));
    const qreal body = node.lines.isEmpty() ? 0 : 2 * padding + lineHeight * qreal(node.lines.size());
    return {width + 2 * sidePadding, headHeightOf(node) + body};
}

QSizeF sizeOfLabels(const QStringList &labels)
{
    return {widthOf(labels, diagramFont()) + 2 * padding, lineHeight * qreal(labels.size())};
}

void paintDrawing(QPainter &painter, const Drawing &drawing, const QPalette &palette, const QRectF &visible,
                  std::optional<size_t> selected)
{
    const Diagram &diagram = drawing.diagram;
    assert(drawing.boxes.size() == diagram.nodes.size() && drawing.routes.size() == diagram.edges.size());
    const QColor ground = palette.color(QPalette::Base);
    const QColor ink = palette.color(QPalette::Text);
    const QRectF near = visible.adjusted(-lineHeight, -lineHeight, lineHeight, lineHeight);
    painter.setRenderHint(QPainter::Antialiasing);
    for (size_t index = 0; index < diagram.edges.size(); ++index) {
        const Diagram::Edge &edge = diagram.edges[index];
        const Drawing::Route &route = drawing.routes[index];
        const QColor colour = edge.from == selected || edge.to == selected
                                  ? palette.color(QPalette::Active, QPalette::Highlight)
                                  : mixed(ground, ink, 0.5F);
        if (near.intersects(route.curve.controlPointRect().adjusted(-1, -1, 1, 1)))
            paintArrow(painter, edge, route, colour, ground);
    }
    painter.setFont(diagramFont());
    painter.setPen(mixed(ground, ink, 0.85F));
    for (size_t index = 0; index < diagram.edges.size(); ++index) {
        QRectF room({}, sizeOfLabels(diagram.edges[index].labels));
        room.moveCenter(drawing.routes[index].label);
        if (!near.intersects(room))
            continue;
        painter.fillRect(room.adjusted(padding, 2, -padding, -2), ground); // Other arrows may cross it.
        paintLines(painter, room.topLeft() + QPointF(padding, 0), diagram.edges[index].labels);
    }
    for (size_t index = 0; index < diagram.nodes.size(); ++index) {
        if (near.intersects(drawing.boxes[index]))
            paintNode(painter, diagram.nodes[index], drawing.boxes[index], palette, index == selected);
    }
}

} // namespace sowl
