#pragma once

#include "crawler/base/Json.h"

#include <QPainterPath>

namespace sowl {

/// What a picture shows, without where. All its text is plain.
struct Diagram
{
    struct Node
    {
        std::string iri; ///< To walk on to, if any.
        Path step;       ///< That makes it, if any.
        QString title;
        QString subtitle;
        QStringList lines;
        QString toolTip;
        int tone = 0; ///< Nodes of one tone share a colour.
        bool isCentre = false;

        bool operator==(const Node &) const = default;
    };

    struct Edge
    {
        size_t from = 0;
        size_t to = 0;
        QStringList labels;
        bool leadsToSubclass = false; ///< Its arrow points back.

        bool operator==(const Edge &) const = default;
    };

    std::vector<Node> nodes;
    std::vector<Edge> edges;
    QString note; ///< What is left out.

    bool operator==(const Diagram &) const = default;
};

/// A diagram with a place for everything, in pixels from its top left corner.
struct Drawing
{
    struct Route
    {
        QPainterPath curve;
        QLineF arrow; ///< From the curve to the tip.
        QPointF label;
    };

    Diagram diagram;
    std::vector<QRectF> boxes; ///< One for each node.
    std::vector<Route> routes; ///< One for each edge.
    QSizeF size;
};

/// Gathers nodes by a key, and joins all properties between two of them into one arrow.
class DiagramBuilder
{
public:
    static constexpr size_t mostNodes = 100;
    static constexpr size_t mostEdges = 200;

    bool has(const std::string &key) const { return m_places.contains(key); }
    bool isFull() const { return m_diagram.nodes.size() == mostNodes; }
    size_t size() const { return m_diagram.nodes.size(); }

    /// Does nothing when it is full or has the key. Lines past `mostLines` stand only in the tool tip.
    void add(const std::string &key, Diagram::Node node, qsizetype mostLines);
    // These do nothing unless both ends are there.
    void link(const std::string &from, const std::string &to, const QString &label);
    void linkSubclass(const std::string &parent, const std::string &child) { edge(parent, child, true); }

    Diagram finish(const QString &note);

private:
    Diagram::Edge *edge(const std::string &from, const std::string &to, bool leadsToSubclass);

    Diagram m_diagram;
    std::unordered_map<std::string, size_t> m_places;
    std::map<std::tuple<size_t, size_t, bool>, size_t> m_edges;
};

} // namespace sowl
