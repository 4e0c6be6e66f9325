#include "editor/panels/graph/ResultGraph.h"

#include "editor/authoring/scenario/Shortened.h"
#include "editor/model/results/ResultTexts.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <unordered_set>

namespace sowl {

constexpr qsizetype mostLines = 5;
constexpr qsizetype mostLinesOfCentre = 20;

ResultGraph::ResultGraph(const CrawlResult &result) : m_result(result)
{
    for (size_t row = 0; row < result.table.rowCount(); ++row) {
        Statements &statements = m_individuals.emplace_back();
        for (const uint32_t index : result.table.row(row))
            statements.push_back(&result.triples[index]);
        std::ranges::sort(statements);
    }
    // In the order of the run and not class by class, so that the first ones are a fair sample.
    std::ranges::sort(m_individuals, {}, [](const Statements &statements) { return statements.front(); });
    for (size_t index = 0; index < size(); ++index)
        m_places.emplace(iriOf(index), index);
}

std::optional<size_t> ResultGraph::targetOf(const Triple &triple) const
{
    const auto found = triple.object.isLiteral() ? m_places.end() : m_places.find(triple.object.text);
    return found == m_places.end() ? std::nullopt : std::optional(found->second);
}

const Triple *ResultGraph::namingOf(size_t index) const
{
    for (const std::string_view name : {"label", "prefLabel", "name", "title", "headline"}) {
        for (const Triple *triple : m_individuals[index]) {
            if (triple->object.isLiteral() && localName(triple->predicate) == name)
                return triple;
        }
    }
    return nullptr;
}

QString ResultGraph::captionOf(size_t index) const
{
    constexpr qsizetype longestName = 80;
    const Triple *naming = namingOf(index);
    const QString iri = spelledIn(m_result, m_individuals[index].front()->subject);
    return naming ? shortened(toQt(naming->object.text), longestName) + " – " + iri : iri;
}

Diagram ResultGraph::overview() const
{
    // Depth first, so that a catalogue's books come with their authors.
    std::vector<size_t> chosen;
    const std::function<void(size_t)> choose = [&](size_t index) {
        if (chosen.size() == DiagramBuilder::mostNodes || contains(chosen, index))
            return;
        chosen.push_back(index);
        for (const Triple *triple : m_individuals[index]) {
            if (const auto target = targetOf(*triple))
                choose(*target);
        }
    };
    for (size_t index = 0; index < size(); ++index)
        choose(index);
    const QString note = Tr::tr("%L1 of %Ln individual(s) are drawn.", nullptr, int(size())).arg(chosen.size());
    return draw(chosen, false, chosen.size() < size() ? note : QString());
}

Diagram ResultGraph::around(const std::string &iri) const
{
    const auto centre = m_places.find(iri);
    if (centre == m_places.end())
        return {};
    std::vector<size_t> chosen;
    std::unordered_set<size_t> seen;
    const auto choose = [&](std::optional<size_t> index) {
        if (index && seen.insert(*index).second && chosen.size() < DiagramBuilder::mostNodes)
            chosen.push_back(*index);
    };
    choose(centre->second);
    for (const Triple *triple : m_individuals[centre->second])
        choose(targetOf(*triple));
    for (size_t index = 0; index < size(); ++index) {
        const auto linksHere = [&](const Triple *triple) {
            return !triple->object.isLiteral() && triple->object.text == iri;
        };
        if (std::ranges::any_of(m_individuals[index], linksHere))
            choose(index);
    }
    const QString note =
        Tr::tr("%L1 of %Ln neighbour(s) are drawn.", nullptr, int(seen.size()) - 1).arg(chosen.size() - 1);
    return draw(chosen, true, chosen.size() < seen.size() ? note : QString());
}

Diagram ResultGraph::draw(const std::vector<size_t> &chosen, bool hasCentre, const QString &note) const
{
    DiagramBuilder builder;
    std::map<QString, int> tones;
    for (const size_t index : chosen) {
        const Triple *naming = namingOf(index);
        Diagram::Node node{.iri = iriOf(index), .isCentre = hasCentre && index == chosen.front()};
        node.title = naming ? toQt(naming->object.text) : spelledIn(m_result, m_individuals[index].front()->subject);
        node.toolTip = (naming ? node.title + u'\n' : QString()) + toQt(node.iri);
        QStringList classes;
        QStringList undrawnLinks;
        for (const Triple *triple : m_individuals[index]) {
            const auto target = targetOf(*triple);
            if (triple == naming || (target && contains(chosen, *target)))
                continue;
            const QString value = spelledIn(m_result, triple->object);
            QStringList &lines = target ? undrawnLinks : node.lines;
            if (rdf.nameOf(triple->predicate) == "type" && !triple->object.isLiteral())
                classes.append(value);
            else
                lines.append(shortNameIn(m_result, triple->predicate) + ": " + value);
        }
        node.lines += undrawnLinks;
        node.subtitle = classes.join(", ");
        node.tone = tones.try_emplace(node.subtitle, int(tones.size())).first->second;
        builder.add(iriOf(index), node, node.isCentre ? mostLinesOfCentre : mostLines);
    }
    for (const size_t index : chosen) {
        for (const Triple *triple : m_individuals[index]) {
            if (!triple->object.isLiteral() && builder.has(triple->object.text))
                builder.link(iriOf(index), triple->object.text, shortNameIn(m_result, triple->predicate));
        }
    }
    return builder.finish(note + u' ' + cutOf(m_result));
}

} // namespace sowl
