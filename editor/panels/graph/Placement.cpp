#include "editor/panels/graph/Placement.h"

#include "editor/panels/graph/DiagramPainting.h"
#include "ontology/Ranges.h"

#include <numeric>
#include <span>

namespace sowl {
namespace {

constexpr qreal pointsInInch = 72;
constexpr qreal gap = 14;
constexpr std::array directions{"LR", "TB"};

/// Nodes that arrows connect, by their indexes.
struct Part
{
    std::vector<size_t> nodes;
    std::vector<size_t> edges;
};

std::vector<Part> partsOf(const Diagram &diagram)
{
    std::vector<size_t> leaders(diagram.nodes.size());
    std::iota(leaders.begin(), leaders.end(), 0);
    for (const Diagram::Edge &edge : diagram.edges) {
        const auto [first, second] = std::minmax({leaders[edge.from], leaders[edge.to]});
        std::ranges::replace(leaders, second, first);
    }
    std::vector<Part> parts(leaders.size());
    for (size_t index = 0; index < leaders.size(); ++index)
        parts[leaders[index]].nodes.push_back(index);
    for (size_t index = 0; index < diagram.edges.size(); ++index)
        parts[leaders[diagram.edges[index].from]].edges.push_back(index);
    std::erase_if(parts, [](const Part &part) { return part.nodes.empty(); });
    return parts;
}

QString sourceOf(const Diagram &diagram, const Part &part, const char *direction)
{
    // The limits on its passes keep a dense graph quick, for a few more crossings.
    QString source = QStringLiteral("digraph { rankdir=%1; nodesep=0.15; ranksep=0.3; nslimit=4; mclimit=0.5;\n"
                                    "node [shape=box, fixedsize=true, label=\"\"]; edge [arrowsize=0.8];\n")
                         .arg(direction);
    for (const size_t index : part.nodes) {
        const QSizeF inches = sizeOfNode(diagram.nodes[index]) / pointsInInch;
        source +=
            QStringLiteral("%1 [id=%1, width=%2, height=%3];\n").arg(index).arg(inches.width()).arg(inches.height());
    }
    for (const size_t index : part.edges) {
        const Diagram::Edge &edge = diagram.edges[index];
        const QSize room = sizeOfLabels(edge.labels).toSize();
        const QString look = edge.leadsToSubclass
                                 ? "dir=back"
                                 : QStringLiteral("label=<<table border='0' cellpadding='0' cellspacing='0' "
                                                  "fixedsize='true' width='%1' height='%2'><tr><td></td></tr></table>>")
                                       .arg(room.width())
                                       .arg(room.height());
        source += QStringLiteral("%1 -> %2 [id=%3, %4];\n").arg(edge.from).arg(edge.to).arg(index).arg(look);
    }
    return source + "}\n";
}

/// Reads `x,y`. Graphviz's y grows upwards.
QPointF pointOf(const QString &text)
{
    return {text.section(u',', -2, -2).toDouble(), -text.section(u',', -1).toDouble()};
}

/// Reads an arrow's tip, as `e,x,y` or `s,x,y`, and the points of a cubic spline.
Drawing::Route routeOf(const Json &edge, QPointF shift)
{
    Drawing::Route route{.label = pointOf(toQt(textOf(edge, "lp"))) + shift};
    const QStringList words = toQt(textOf(edge, "pos")).split(u' ', Qt::SkipEmptyParts);
    const auto points = transformed<QList<QPointF>>(words, [&](const QString &word) { return pointOf(word) + shift; });
    if (points.size() < 2)
        return route;
    route.curve.moveTo(points[1]);
    for (qsizetype at = 2; at + 2 < points.size(); at += 3)
        route.curve.cubicTo(points[at], points[at + 1], points[at + 2]);
    route.arrow = {words.front().startsWith(u's') ? points[1] : points.back(), points.front()};
    return route;
}

struct Packing
{
    std::vector<QPointF> corners;
    QSizeF size{0, 0};
    qreal zoom = 0; ///< At which it fits.
};

Packing packedInRows(const std::vector<QSizeF> &sizes, qreal width)
{
    Packing packing;
    QPointF corner;
    for (const QSizeF &size : sizes) {
        if (corner.x() > 0 && corner.x() + size.width() > width)
            corner = {0, packing.size.height() + gap};
        packing.corners.push_back(corner);
        packing.size = packing.size.expandedTo(size + QSizeF(corner.x(), corner.y()));
        corner.rx() += size.width() + gap;
    }
    return packing;
}

Packing bestPacking(std::span<const Json> graphs, QSizeF room)
{
    std::vector<QSizeF> sizes;
    qreal widest = 0;
    for (const Json &graph : graphs) {
        const QPointF far = pointOf(toQt(textOf(graph, "bb")));
        sizes.emplace_back(std::max(far.x(), 1.0), std::max(-far.y(), 1.0));
        widest += sizes.back().width() + gap;
    }
    Packing best;
    for (qreal width = widest; width > gap; width *= 0.95) {
        Packing packing = packedInRows(sizes, width);
        packing.zoom = std::min({room.width() / packing.size.width(), room.height() / packing.size.height(), 1.0});
        if (packing.zoom > best.zoom)
            best = std::move(packing);
    }
    return best;
}

} // namespace

QByteArray dotSourceOf(const Diagram &diagram)
{
    QString source;
    const std::vector<Part> parts = partsOf(diagram);
    for (const char *direction : directions) {
        for (const Part &part : parts)
            source += sourceOf(diagram, part, direction);
    }
    return source.toUtf8();
}

Result<Drawing> placeDiagram(const Diagram &diagram, const QByteArray &output, QSizeF room)
{
    // One document follows another, and only their outer braces begin a line.
    const Json all =
        Json::parse(('[' + QByteArray(output).replace("\n}\n{", "\n},{") + ']').toStdString(), nullptr, false);
    const size_t count = partsOf(diagram).size();
    if (!all.is_array() || all.size() != count * directions.size())
        return Error{Tr::tr("Graphviz gave an answer that cannot be read.")};

    const std::span<const Json> both = all.get_ref<const Json::array_t &>();
    room = room.expandedTo({gap, gap});
    const Packing across = bestPacking(both.first(count), room);
    const Packing down = bestPacking(both.last(count), room);
    const bool goesDown = down.zoom > across.zoom;
    const Packing &packing = goesDown ? down : across;

    Drawing drawing{diagram, std::vector<QRectF>(diagram.nodes.size()),
                    std::vector<Drawing::Route>(diagram.edges.size()), packing.size};
    const auto idOf = [](const Json &object) { return size_t(toQt(textOf(object, "id")).toULongLong()); };
    for (size_t index = 0; index < packing.corners.size(); ++index) {
        const Json &graph = both[goesDown ? count + index : index];
        const QPointF shift = packing.corners[index] - QPointF(0, pointOf(toQt(textOf(graph, "bb"))).y());
        for (const Json &node : member(graph, "objects")) {
            if (const size_t id = idOf(node); id < drawing.boxes.size()) {
                drawing.boxes[id].setSize(sizeOfNode(diagram.nodes[id]));
                drawing.boxes[id].moveCenter(pointOf(toQt(textOf(node, "pos"))) + shift);
            }
        }
        for (const Json &edge : member(graph, "edges")) {
            if (const size_t id = idOf(edge); id < drawing.routes.size())
                drawing.routes[id] = routeOf(edge, shift);
        }
    }
    return drawing;
}

} // namespace sowl
