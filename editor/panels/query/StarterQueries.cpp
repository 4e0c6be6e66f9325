#include "editor/panels/query/StarterQueries.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/scenario/ScenarioClasses.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// As `prefix:name` only where SPARQL is sure to read it so.
QString spelledForQuery(const std::string &iri, const Terms &terms)
{
    static const QRegularExpression plain(R"(\A([A-Za-z][\w-]*)?:\w[\w-]*\z)");
    std::string name = terms.prefixes().compact(iri);
    if (name == iri)
        name = iri.starts_with(terms.base()) ? ':' + iri.substr(terms.base().size()) : "";
    return plain.match(toQt(name)).hasMatch() ? toQt(name) : u'<' + toQt(iri) + u'>';
}

QString newVariableFor(const std::string &iri, QStringList &taken)
{
    static const QRegularExpression unfit(R"([^A-Za-z0-9_\x{C0}-\x{D6}\x{D8}-\x{F6}\x{F8}-\x{2FF}\x{400}-\x{1FFF}])");
    const QString name = toQt(localName(iri)).remove(unfit);
    const QString stem = name.isEmpty() ? "?value" : u'?' + name.left(1).toLower() + name.mid(1);
    QString variable = stem;
    for (int number = 2; taken.contains(variable); ++number)
        variable = stem + QString::number(number);
    taken.append(variable);
    return variable;
}

StarterQuery tableOf(const ScenarioClass &kind, const Terms &terms)
{
    std::vector<std::string> properties;
    const auto add = [&](const std::string &property) {
        if (!contains(properties, property))
            properties.push_back(property);
    };
    for (const ScenarioClass::Value &value : kind.values)
        add(value.property);
    for (const auto &link : kind.links)
        add(link.first);

    QStringList variables;
    const QString subject = newVariableFor(kind.classes.front(), variables);
    const QString name = spelledForQuery(kind.classes.front(), terms);
    QString text = "SELECT * WHERE {\n  " + subject + " a " + name + " .\n";
    for (const std::string &property : properties) {
        text += "  OPTIONAL { " + subject + u' ' + spelledForQuery(property, terms) + u' '
                + newVariableFor(property, variables) + " }\n";
    }
    return {Tr::tr("Every %1").arg(name), text + u'}'};
}

} // namespace

std::vector<StarterQuery> starterQueriesOf(const Json &scenario)
{
    const Terms terms(scenario);
    std::vector<StarterQuery> queries;
    for (const ScenarioClass &kind : classesOfScenario(scenario)) {
        if (!kind.classes.empty())
            queries.push_back(tableOf(kind, terms));
    }
    queries.push_back({Tr::tr("All Triples"), "SELECT * WHERE {\n  ?subject ?property ?value\n}"});
    queries.push_back({Tr::tr("Individuals of Each Class"),
                       "SELECT ?class (COUNT(*) AS ?count)\nWHERE { ?individual a ?class }\n"
                       "GROUP BY ?class\nORDER BY DESC(?count)"});
    queries.push_back({Tr::tr("Uses of Each Property"),
                       "SELECT ?property (COUNT(*) AS ?count)\nWHERE { ?individual ?property ?value }\n"
                       "GROUP BY ?property\nORDER BY DESC(?count)"});
    return queries;
}

} // namespace sowl
