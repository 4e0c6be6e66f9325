#include "editor/panels/graph/ClassDiagrams.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/scenario/ScenarioClasses.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"
#include "ontology/Vocabulary.h"

#include <QLocale>

namespace sowl {
namespace {

constexpr qsizetype mostLinesInScenario = 60;
constexpr qsizetype mostLinesOfCentre = 20;
/// A hundred classes may point to one like `schema:Person`, and would bury what it says itself.
constexpr size_t crowd = 40;

enum Tone { Centre, Related, Kin };

/// A box is too narrow for a whole IRI.
QString nameOf(const std::string &iri, const Terms &terms)
{
    const std::string name = terms.compact(iri);
    return toQt(name == iri && !localName(iri).empty() ? localName(iri) : name);
}

QString labelOf(const std::string &iri, const Vocabulary &vocabulary)
{
    const Definition *definition = vocabulary.find(iri);
    const QString label = definition ? definition->label(QLocale().uiLanguages()) : QString();
    return QString(label).remove(u' ').compare(toQt(localName(iri)), Qt::CaseInsensitive) == 0 ? QString() : label;
}

Diagram::Node nodeOfClass(const std::string &iri, const Vocabulary &vocabulary, const Terms &terms)
{
    const Definition *definition = vocabulary.find(iri);
    const QString comment = definition ? definition->comment(QLocale().uiLanguages()) : QString();
    return {.iri = iri,
            .title = nameOf(iri, terms),
            .subtitle = labelOf(iri, vocabulary),
            .toolTip = (toQt(iri) + u'\n' + comment).trimmed()};
}

QString lineOf(const QString &property, const QString &type)
{
    return type.isEmpty() ? property : property + ": " + type;
}

/// What an ontology says of one class.
struct Neighbourhood
{
    using Link = std::pair<std::string, std::string>; ///< The other class, and the property.

    QStringList values;
    std::vector<Link> outgoing;
    std::vector<Link> incoming;
};

Neighbourhood neighbourhoodOf(const std::string &iri, const Vocabulary &vocabulary, const Terms &terms)
{
    Neighbourhood found;
    for (const Definition *property : vocabulary.terms(TermKind::Property)) {
        Definition::Iris domains = vocabulary.domainsOf(property->iri);
        const Range range = vocabulary.rangeOf(property->iri);
        if (domains.contains(iri)) {
            QStringList types;
            for (const std::string &datatype : range.datatypes)
                types.append(datatype.empty() ? QString() : nameOf(datatype, terms));
            if (range.link)
                types.append("IRI");
            if (contains(range.classes, iri))
                types.append(nameOf(iri, terms)); // A loop would lie under the other arrows.
            if (!types.isEmpty()) {
                types.removeAll(QString());
                found.values.append(lineOf(nameOf(property->iri, terms), types.join(", ")));
            }
            for (const std::string &target : range.classes) {
                if (target != iri)
                    found.outgoing.emplace_back(target.empty() ? owl("Thing") : target, property->iri);
            }
        }
        if (!contains(range.classes, iri))
            continue;
        if (domains.empty())
            domains.insert(owl("Thing"));
        domains.erase(iri);
        for (const std::string &source : domains)
            found.incoming.emplace_back(source, property->iri);
    }
    return found;
}

} // namespace

QString captionOfClass(const std::string &iri, const Vocabulary &vocabulary, const Terms &terms)
{
    const QString label = labelOf(iri, vocabulary);
    return toQt(terms.compact(iri)) + (label.isEmpty() ? label : " – " + label);
}

Diagram diagramOfScenario(const Json &scenario, const Vocabulary &vocabulary)
{
    const Terms terms(scenario);
    const std::vector<ScenarioClass> kinds = classesOfScenario(scenario);
    DiagramBuilder builder;
    for (const ScenarioClass &kind : kinds) {
        Diagram::Node node = kind.classes.empty() ? Diagram::Node{.title = Tr::tr("No class")}
                                                  : nodeOfClass(kind.classes.front(), vocabulary, terms);
        for (size_t index = 1; index < kind.classes.size(); ++index)
            node.title += ", " + nameOf(kind.classes[index], terms);
        for (const ScenarioClass::Value &value : kind.values)
            node.lines.append(lineOf(nameOf(value.property, terms), value.type == "iri" ? "IRI" : toQt(value.type)));
        node.step = kind.step;
        node.tone = int(builder.size());
        builder.add(kind.step, node, mostLinesInScenario);
    }
    for (const ScenarioClass &kind : kinds) {
        for (const auto &[property, target] : kind.links)
            builder.link(kind.step, kinds[target].step, nameOf(property, terms));
    }
    const QString note = Tr::tr("%L1 of %Ln class(es) are drawn.", nullptr, int(kinds.size())).arg(builder.size());
    return builder.finish(builder.size() < kinds.size() ? note : QString());
}

Diagram diagramAroundClass(const std::string &iri, const Vocabulary &vocabulary, const Terms &terms)
{
    const Neighbourhood neighbourhood = neighbourhoodOf(iri, vocabulary, terms);
    DiagramBuilder builder;
    Diagram::Node centre = nodeOfClass(iri, vocabulary, terms);
    centre.lines = neighbourhood.values;
    centre.isCentre = true;
    builder.add(iri, centre, mostLinesOfCentre);

    // What comes first survives the limit.
    std::set<std::string> neighbours;
    const auto add = [&](const std::string &neighbour, Tone tone) {
        if (neighbour != iri)
            neighbours.insert(neighbour);
        if (builder.has(neighbour) || builder.isFull())
            return;
        Diagram::Node node = nodeOfClass(neighbour, vocabulary, terms);
        node.tone = tone;
        builder.add(neighbour, node, 1);
    };
    const Definition::Iris ancestry = vocabulary.withAncestors({iri}, TermKind::Class);
    for (const std::string &ancestor : ancestry)
        add(ancestor, Kin);
    for (const std::string &child : ancestry) {
        const Definition *definition = vocabulary.find(child);
        for (const std::string &parent : definition ? definition->superClasses : Definition::Iris())
            builder.linkSubclass(parent, child);
    }
    for (const auto &[target, property] : neighbourhood.outgoing) {
        add(target, Related);
        builder.link(iri, target, nameOf(property, terms));
    }
    for (const Definition *child : vocabulary.terms(TermKind::Class)) {
        if (child->superClasses.contains(iri)) {
            add(child->iri, Kin);
            builder.linkSubclass(iri, child->iri);
        }
    }
    for (const auto &[source, property] : neighbourhood.incoming) {
        neighbours.insert(source);
        if (builder.size() < crowd)
            add(source, Related);
        builder.link(source, iri, nameOf(property, terms));
    }
    const size_t drawn = builder.size() - 1;
    const QString note = Tr::tr("%L1 of %Ln neighbour(s) are drawn.", nullptr, int(neighbours.size())).arg(drawn);
    return builder.finish(drawn < neighbours.size() ? note : QString());
}

} // namespace sowl
