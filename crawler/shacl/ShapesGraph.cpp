#include "crawler/shacl/ShapesGraph.h"

#include "crawler/document/Item.h"
#include "crawler/shacl/Literals.h"
#include "ontology/FromChars.h"
#include "ontology/Ranges.h"

#include <QStringList>
#include <set>

namespace sowl::shacl {
namespace {

using Kind = Constraint::Kind;

constexpr size_t mostPathParts = 1000;

/// Throws an `Error` at an ill-formed shape.
class Reader
{
public:
    explicit Reader(ShapesGraph &result) : m_result(result), m_graph(result.graph) {}

    void read()
    {
        readTargets();
        // One after another, since they may be nested to any depth.
        while (!m_unread.empty()) {
            m_shape = m_unread.back();
            m_unread.pop_back();
            readShape();
        }
        noteUncheckedTerms();
    }

private:
    Ids all(Id node, std::string_view name) { return m_graph.objects(node, m_graph.idOf(sh(name))); }
    QString spelled(Id id) const { return spelledTerm(m_graph[id], m_result.prefixes); }

    [[noreturn]] void refuse(const QString &cause)
    {
        const Ids path = all(m_shape->id, "path");
        const bool isNamedByPath = m_graph[m_shape->id].isBlank() && !path.empty();
        throw Error{(isNamedByPath ? Tr::tr("the shape for %1: %2") : Tr::tr("the shape %1: %2"))
                        .arg(spelled(isNamedByPath ? path.front() : m_shape->id), cause)};
    }

    void require(bool isSound, std::string_view name, Id value)
    {
        if (!isSound)
            refuse(Tr::tr("sh:%1 cannot be %2").arg(toQt(name), spelled(value)));
    }

    Id atMostOne(Id node, std::string_view name)
    {
        const Ids values = all(node, name);
        if (values.size() > 1)
            refuse(Tr::tr("sh:%1 is given more than once").arg(toQt(name)));
        return values.empty() ? 0 : values.front();
    }

    /// SHACL takes no other spelling, not even "1".
    bool isTrue(std::string_view name, Id value)
    {
        if (value != 0)
            require(sparql::booleanOf(m_graph[value]).has_value(), name, value);
        return value != 0 && m_graph[value].text == "true";
    }
    bool isSet(std::string_view name) { return isTrue(name, atMostOne(m_shape->id, name)); }

    Ids membersOf(std::string_view name, Id list)
    {
        Ids members;
        std::set<Id> seen;
        for (Id cell = list; cell != m_graph.idOf(rdf("nil"));) {
            const Ids first = m_graph.objects(cell, m_graph.idOf(rdf("first")));
            const Ids rest = m_graph.objects(cell, m_graph.idOf(rdf("rest")));
            if (first.size() != 1 || rest.size() != 1 || !seen.insert(cell).second)
                refuse(Tr::tr("sh:%1 needs a list, as in ( a b )").arg(toQt(name)));
            members.push_back(first.front());
            cell = rest.front();
        }
        return members;
    }

    const Shape *shapeOf(Id id)
    {
        const auto [entry, isNew] = m_result.shapes.try_emplace(id, Shape{id});
        if (isNew)
            m_unread.push_back(&entry->second);
        return &entry->second;
    }

    void readTargets()
    {
        using Target = ShapesGraph::Target;
        for (size_t kind = 0; kind < Target::names.size(); ++kind) {
            for (const auto &[shape, _, term] : m_graph.find({0, m_graph.idOf(sh(Target::names[kind])), 0}))
                m_result.targets[shapeOf(shape)->id].push_back({Target::Kind(kind), term});
        }
        Ids classes = m_graph.instancesOf(m_graph.idOf(rdfs("Class")));
        std::ranges::copy(m_graph.instancesOf(m_graph.idOf(owl("Class"))), std::back_inserter(classes));
        sortUnique(classes);
        for (const char *type : {"NodeShape", "PropertyShape"}) {
            for (const Id shape : m_graph.instancesOf(m_graph.idOf(sh(type)))) {
                if (std::ranges::binary_search(classes, shape))
                    m_result.targets[shapeOf(shape)->id].push_back({Target::Kind::Class, shape});
            }
        }
    }

    PropertyPath pathOf(Id node, size_t &partCount)
    {
        using PathKind = PropertyPath::Kind;
        if (++partCount > mostPathParts)
            refuse(Tr::tr("its path holds itself, or has more than %1 parts").arg(mostPathParts));
        if (m_graph[node].isIri() && m_graph[node].text != rdf("nil"))
            return {PathKind::Predicate, node};
        const auto pathFrom = [&](PathKind kind, const Ids &parts) {
            require(!parts.empty(), "path", node);
            return PropertyPath{kind, 0, transformed<std::vector<PropertyPath>>(parts, [&](Id part) {
                                    return pathOf(part, partCount);
                                })};
        };
        if (!m_graph.find({node, m_graph.idOf(rdf("first")), 0}).empty())
            return pathFrom(PathKind::Sequence, membersOf("path", node));
        for (size_t kind = 0; kind < PropertyPath::names.size(); ++kind) {
            const std::string_view name = PropertyPath::names[kind];
            if (const Id inner = atMostOne(node, name))
                return pathFrom(PathKind(kind),
                                PathKind(kind) == PathKind::Alternative ? membersOf(name, inner) : Ids{inner});
        }
        return pathFrom(PathKind::Sequence, {});
    }

    void readShape()
    {
        const Id id = m_shape->id;
        const Id severity = atMostOne(id, "severity");
        require(severity == 0 || m_graph[severity].isIri(), "severity", severity);
        m_shape->severity = severity != 0 ? severity : m_graph.idOf(sh("Violation"));
        m_shape->messages = all(id, "message");
        if (isSet("deactivated"))
            return;
        size_t partCount = 0;
        if (const Id path = atMostOne(id, "path"))
            m_shape->path = pathOf(path, partCount);
        for (size_t kind = 0; kind < Constraint::names.size(); ++kind) {
            for (const Id parameter : all(id, Constraint::names[kind])) {
                if (Constraint constraint{Kind(kind), parameter}; complete(constraint))
                    m_shape->constraints.push_back(std::move(constraint));
            }
        }
    }

    size_t countOf(const Constraint &constraint)
    {
        const Term &term = m_graph[constraint.parameter];
        const auto count = fromChars<size_t>(std::string_view(term.text).substr(term.text.starts_with('+') ? 1 : 0));
        require(count && term.isLiteral(), constraint.name(), constraint.parameter);
        return count.value_or(0);
    }

    bool completeQualified(Constraint &constraint)
    {
        const Id own = atMostOne(m_shape->id, "qualifiedValueShape");
        if (own == 0)
            return false;
        constraint.count = countOf(constraint);
        constraint.shapes = {shapeOf(own)};
        const Ids parents = m_graph.subjects(m_graph.idOf(sh("property")), m_shape->id);
        for (const Id parent : isSet("qualifiedValueShapesDisjoint") ? parents : Ids()) {
            for (const Id sibling : all(parent, "property")) {
                for (const Id other : all(sibling, "qualifiedValueShape")) {
                    if (other != own)
                        constraint.shapes.push_back(shapeOf(other));
                }
            }
        }
        return true;
    }

    Ids allowedProperties()
    {
        const Id ignored = atMostOne(m_shape->id, "ignoredProperties");
        Ids allowed = ignored == 0 ? Ids() : membersOf("ignoredProperties", ignored);
        for (const Id property : all(m_shape->id, "property"))
            std::ranges::copy(all(property, "path"), std::back_inserter(allowed));
        return allowed;
    }

    /// Whether it asks anything.
    bool complete(Constraint &constraint)
    {
        const std::string_view name = constraint.name();
        const Id parameter = constraint.parameter;
        const Term &term = m_graph[parameter];
        switch (constraint.kind) {
        case Kind::Class:
        case Kind::Datatype:
        case Kind::Equals:
        case Kind::Disjoint:
        case Kind::LessThan:
        case Kind::LessThanOrEquals: require(!term.isLiteral(), name, parameter); break;
        case Kind::NodeKind:
            require(isOneOf(sh.nameOf(term.text),
                            {"IRI", "BlankNode", "Literal", "BlankNodeOrIRI", "BlankNodeOrLiteral", "IRIOrLiteral"}),
                    name, parameter);
            break;
        case Kind::MinExclusive:
        case Kind::MinInclusive:
        case Kind::MaxExclusive:
        case Kind::MaxInclusive: require(term.isLiteral(), name, parameter); break;
        case Kind::MinLength:
        case Kind::MaxLength:
        case Kind::MinCount:
        case Kind::MaxCount: constraint.count = countOf(constraint); break;
        case Kind::Pattern: {
            const Id flags = atMostOne(m_shape->id, "flags");
            constraint.pattern = sparql::Regex::compile(term.text, flags == 0 ? "" : m_graph[flags].text);
            require(constraint.pattern && term.isLiteral(), name, parameter);
            break;
        }
        case Kind::LanguageIn:
        case Kind::In: constraint.terms = membersOf(name, parameter); break;
        case Kind::Property:
            if (all(parameter, "path").empty() && all(parameter, "deactivated").empty())
                refuse(Tr::tr("its property shape %1 has no sh:path").arg(spelled(parameter)));
            [[fallthrough]];
        case Kind::Not:
        case Kind::Node:
            require(!term.isLiteral(), name, parameter);
            constraint.shapes = {shapeOf(parameter)};
            break;
        case Kind::And:
        case Kind::Or:
        case Kind::Xone:
            for (const Id member : membersOf(name, parameter))
                constraint.shapes.push_back(shapeOf(member));
            break;
        case Kind::QualifiedMinCount:
        case Kind::QualifiedMaxCount: return completeQualified(constraint);
        case Kind::UniqueLang: return isTrue(name, parameter);
        case Kind::Closed:
            if (!isTrue(name, parameter))
                return false;
            constraint.terms = allowedProperties();
            break;
        case Kind::HasValue: break;
        }
        sortUnique(constraint.terms);
        return true;
    }

    /// A slip such as `sh:mincount` would let data pass unnoticed.
    void noteUncheckedTerms()
    {
        std::set<std::string> unchecked;
        for (const auto &entry : m_result.shapes) {
            for (const sparql::IdTriple &triple : m_graph.find({entry.first, 0, 0})) {
                const std::string_view name = sh.nameOf(m_graph[triple[1]].text);
                if (!name.empty() && !contains(Constraint::names, name) && !contains(ShapesGraph::Target::names, name)
                    && !isOneOf(name, {"path", "severity", "message", "deactivated", "flags", "ignoredProperties",
                                       "qualifiedValueShape", "qualifiedValueShapesDisjoint", "name", "description",
                                       "order", "group", "defaultValue", "declare"}))
                    unchecked.emplace(name);
            }
        }
        if (!m_graph.find({0, m_graph.idOf(sh("target")), 0}).empty())
            unchecked.emplace("target");
        for (const std::string &name : unchecked)
            m_result.warnings += Tr::tr("sh:%1 is not of SHACL Core, and is not checked").arg(toQt(name));
        for (const Id imported : m_graph.objects(0, m_graph.idOf(owl("imports"))))
            m_result.warnings += Tr::tr("the shapes import %1, which is not read").arg(spelled(imported));
    }

    ShapesGraph &m_result;
    IndexedGraph &m_graph;
    std::vector<Shape *> m_unread;
    Shape *m_shape = nullptr;
};

} // namespace

Result<std::unique_ptr<const ShapesGraph>> ShapesGraph::read(const RdfDocument &document)
{
    auto result = std::make_unique<ShapesGraph>();
    result->prefixes = document.prefixes;
    // Its blank nodes are not those of the data.
    const auto own = [](const Term &term) { return term.isBlank() ? Term::blank("shape-" + term.text) : term; };
    document.graph.forEach([&](const Triple &triple) {
        result->graph.add({own(triple.subject), triple.predicate, own(triple.object)});
    });
    result->graph.index();
    try {
        Reader(*result).read();
    } catch (const Error &error) {
        return error;
    }
    return std::unique_ptr<const ShapesGraph>(std::move(result));
}

QString spelledTerm(const Term &term, const Prefixes &prefixes)
{
    constexpr qsizetype longest = 80;
    if (term.isBlank())
        return QStringLiteral("[…]");
    if (term.isIri()) {
        const std::string name = prefixes.compact(term.text);
        return toQt(name == term.text ? '<' + name + '>' : name);
    }
    const QString text = toQt(term.text).replace(u'\n', "\\n");
    const QString quoted = u'"' + (text.size() > longest ? text.left(longest) + u'…' : text) + u'"';
    if (!term.language.empty())
        return quoted + u'@' + toQt(term.language);
    return term.datatype.empty() ? quoted : quoted + "^^" + spelledTerm(Term::iri(term.datatype), prefixes);
}

} // namespace sowl::shacl
