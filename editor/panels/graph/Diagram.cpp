#include "editor/panels/graph/Diagram.h"

#include "editor/authoring/scenario/Shortened.h"

namespace sowl {
namespace {

constexpr qsizetype longestLine = 36;
constexpr qsizetype mostLabels = 4;

/// Short, and with no character that XML forbids.
QString drawable(const QString &text)
{
    QString line = shortened(text.left(4 * longestLine), longestLine);
    for (QChar &c : line) {
        if (c.category() == QChar::Other_Control || c.isNonCharacter())
            c = QChar::ReplacementCharacter;
    }
    return QString::fromUtf8(line.toUtf8()); // A cut may have halved a surrogate pair.
}

void keepFirst(QStringList &lines, qsizetype most)
{
    if (const qsizetype count = lines.size(); count > most) {
        lines.resize(most - 1);
        lines.append(Tr::tr("and %Ln more", nullptr, int(count - lines.size())));
    }
    std::ranges::transform(lines, lines.begin(), drawable);
}

} // namespace

void DiagramBuilder::add(const std::string &key, Diagram::Node node, qsizetype mostLines)
{
    constexpr qsizetype mostLinesInToolTip = 60;
    if (isFull() || !m_places.try_emplace(key, size()).second)
        return;
    for (const QString &line : node.lines.mid(0, mostLinesInToolTip))
        node.toolTip += u'\n' + shortened(line, 4 * longestLine);
    node.toolTip = node.toolTip.trimmed();
    node.title = drawable(node.title);
    node.subtitle = drawable(node.subtitle);
    keepFirst(node.lines, mostLines);
    m_diagram.nodes.push_back(std::move(node));
}

Diagram::Edge *DiagramBuilder::edge(const std::string &from, const std::string &to, bool leadsToSubclass)
{
    if (!has(from) || !has(to))
        return nullptr;
    const auto [place, isNew] =
        m_edges.try_emplace({m_places[from], m_places[to], leadsToSubclass}, m_diagram.edges.size());
    if (isNew)
        m_diagram.edges.push_back({m_places[from], m_places[to], {}, leadsToSubclass});
    return &m_diagram.edges[place->second];
}

void DiagramBuilder::link(const std::string &from, const std::string &to, const QString &label)
{
    if (Diagram::Edge *found = edge(from, to, false); found && !found->labels.contains(label))
        found->labels.append(label);
}

Diagram DiagramBuilder::finish(const QString &note)
{
    m_diagram.note = note;
    if (const size_t count = m_diagram.edges.size(); count > mostEdges) {
        m_diagram.edges.resize(mostEdges);
        m_diagram.note = (note + u' ' + Tr::tr("%L1 of %Ln arrow(s) are drawn.", nullptr, int(count)).arg(mostEdges));
    }
    m_diagram.note = m_diagram.note.trimmed();
    for (Diagram::Edge &edge : m_diagram.edges) {
        if (edge.labels.size() > mostLabels) {
            m_diagram.nodes[std::max(edge.from, edge.to)].toolTip +=
                u'\n'
                + Tr::tr("From %1 to %2: %3")
                      .arg(m_diagram.nodes[edge.from].title, m_diagram.nodes[edge.to].title, edge.labels.join(", "));
        }
        keepFirst(edge.labels, mostLabels);
    }
    return std::move(m_diagram);
}

} // namespace sowl
