#include "crawler/shacl/Report.h"

#include <QLocale>
#include <QStringList>

namespace sowl::shacl {
namespace {

using Kind = Constraint::Kind;

QString listOf(const Ids &terms, const IndexedGraph &data, const Prefixes &prefixes)
{
    constexpr size_t mostShown = 6;
    QStringList shown;
    for (const Id term : std::span(terms).first(std::min(terms.size(), mostShown)))
        shown += spelledTerm(data[term], prefixes);
    return shown.join(", ") + (terms.size() > mostShown ? QStringLiteral(", …") : QString());
}

QString causeOf(const Constraint &constraint, const IndexedGraph &data, const Prefixes &prefixes)
{
    const QString parameter = spelledTerm(data[constraint.parameter], prefixes);
    const size_t count = constraint.count;
    switch (constraint.kind) {
    case Kind::Class: return Tr::tr("it is not of the class %1").arg(parameter);
    case Kind::Datatype: return Tr::tr("it is not a valid %1").arg(parameter);
    case Kind::NodeKind: return Tr::tr("it is not of the kind %1").arg(parameter);
    case Kind::MinExclusive: return Tr::tr("it is not more than %1").arg(parameter);
    case Kind::MinInclusive: return Tr::tr("it is not at least %1").arg(parameter);
    case Kind::MaxExclusive: return Tr::tr("it is not less than %1").arg(parameter);
    case Kind::MaxInclusive: return Tr::tr("it is not at most %1").arg(parameter);
    case Kind::MinLength: return Tr::tr("its length must be at least %1").arg(count);
    case Kind::MaxLength: return Tr::tr("its length must be at most %1").arg(count);
    case Kind::Pattern: return Tr::tr("it does not match %1").arg(parameter);
    case Kind::LanguageIn: return Tr::tr("its language is none of %1").arg(listOf(constraint.terms, data, prefixes));
    case Kind::In: return Tr::tr("it is none of %1").arg(listOf(constraint.terms, data, prefixes));
    case Kind::Not: return Tr::tr("it fits the shape %1, and must not").arg(parameter);
    case Kind::And: return Tr::tr("it does not fit all the shapes of sh:and");
    case Kind::Or: return Tr::tr("it fits none of the shapes of sh:or");
    case Kind::Xone: return Tr::tr("it does not fit exactly one of the shapes of sh:xone");
    case Kind::Node:
    case Kind::Property: return Tr::tr("it does not fit the shape %1").arg(parameter);
    case Kind::MinCount:
        return count == 1 ? Tr::tr("a value is required")
                          : Tr::tr("the number of values must be at least %1").arg(count);
    case Kind::MaxCount: return Tr::tr("the number of values must be at most %1").arg(count);
    case Kind::UniqueLang: return Tr::tr("two values have the same language");
    case Kind::Equals: return Tr::tr("the values differ from those of %1").arg(parameter);
    case Kind::Disjoint: return Tr::tr("it is also a value of %1").arg(parameter);
    case Kind::LessThan: return Tr::tr("it is not less than %1").arg(parameter);
    case Kind::LessThanOrEquals: return Tr::tr("it is not at most %1").arg(parameter);
    case Kind::QualifiedMinCount:
        return Tr::tr("the number of values that fit its shape must be at least %1").arg(count);
    case Kind::QualifiedMaxCount:
        return Tr::tr("the number of values that fit its shape must be at most %1").arg(count);
    case Kind::Closed: return Tr::tr("the shape does not allow this property");
    case Kind::HasValue: return Tr::tr("the value %1 is required").arg(parameter);
    }
    return {};
}

/// The shape's own words, in the user's language if it has them in several.
QString ownMessageOf(const Shape &shape, const IndexedGraph &data)
{
    const std::string language = QLocale().name().section(u'_', 0, 0).toStdString();
    const auto rank = [&](Id message) {
        const std::string tag = toLower(data[message].language);
        return std::pair(tag.substr(0, tag.find('-')) == language, tag.empty() || tag.starts_with("en"));
    };
    return toQt(data[std::ranges::max(shape.messages, {}, rank)].text);
}

class ReportWriter
{
public:
    ReportWriter(const IndexedGraph &data, const Prefixes &prefixes, const std::function<void(const Triple &)> &write)
        : m_data(data), m_prefixes(prefixes), m_write(write)
    {
    }

    Term newNode() { return Term::blank("result-" + std::to_string(m_nodeCount++)); }

    void writeResult(const Term &result, const Finding &finding)
    {
        const Shape &shape = *finding.shape;
        std::string component = std::string(finding.constraint->name()) + "ConstraintComponent";
        component.front() = char(component.front() - 'a' + 'A');
        const Term path = finding.property != 0 ? m_data[finding.property] : shape.path ? termOf(*shape.path) : Term();
        m_write({result, rdf("type"), Term::iri(sh("ValidationResult"))});
        m_write({result, sh("resultSeverity"), m_data[shape.severity]});
        m_write({result, sh("focusNode"), dataTerm(finding.focus)});
        if (!path.text.empty())
            m_write({result, sh("resultPath"), path});
        if (finding.value != 0)
            m_write({result, sh("value"), dataTerm(finding.value)});
        for (const Id message : shape.messages)
            m_write({result, sh("resultMessage"), m_data[message]});
        if (shape.messages.empty())
            m_write({result, sh("resultMessage"),
                     Term::literal(causeOf(*finding.constraint, m_data, m_prefixes).toStdString())});
        m_write({result, sh("sourceConstraintComponent"), Term::iri(sh(component))});
        m_write({result, sh("sourceShape"), m_data[shape.id]});
    }

private:
    /// The data's blank nodes are not those of the report.
    Term dataTerm(Id id) const { return m_data[id].isBlank() ? Term::blank("data-" + m_data[id].text) : m_data[id]; }

    Term listOfPaths(const std::vector<PropertyPath> &paths)
    {
        Term rest = Term::iri(rdf("nil"));
        for (auto path = paths.rbegin(); path != paths.rend(); ++path) {
            const Term cell = newNode();
            m_write({cell, rdf("first"), termOf(*path)});
            m_write({cell, rdf("rest"), std::exchange(rest, cell)});
        }
        return rest;
    }

    Term termOf(const PropertyPath &path)
    {
        if (path.kind == PropertyPath::Kind::Predicate)
            return m_data[path.predicate];
        if (path.kind == PropertyPath::Kind::Sequence)
            return listOfPaths(path.parts);
        Term node = newNode();
        m_write({node, sh(PropertyPath::names.at(size_t(path.kind))),
                 path.kind == PropertyPath::Kind::Alternative ? listOfPaths(path.parts) : termOf(path.parts.front())});
        return node;
    }

    const IndexedGraph &m_data;
    const Prefixes &m_prefixes;
    const std::function<void(const Triple &)> &m_write;
    size_t m_nodeCount = 0;
};

} // namespace

bool isViolation(const Finding &finding, const IndexedGraph &data)
{
    return !isOneOf(sh.nameOf(data[finding.shape->severity].text), {"Warning", "Info"});
}

QString messageOf(const Finding &finding, const IndexedGraph &data, const Prefixes &prefixes)
{
    const Shape &shape = *finding.shape;
    const auto spelled = [&](Id id) { return spelledTerm(data[id], prefixes); };
    QStringList place{spelled(finding.focus)};
    if (finding.property != 0)
        place += spelled(finding.property);
    else if (shape.path)
        place += toQt(shape.path->spelled([&](Id id) { return spelled(id).toStdString(); }));
    if (finding.value != 0 && place.size() > 1)
        place += spelled(finding.value);
    return place.join(u' ') + ": "
           + (shape.messages.empty() ? causeOf(*finding.constraint, data, prefixes) : ownMessageOf(shape, data));
}

void writeReport(const std::vector<Finding> &findings, const IndexedGraph &data, const Prefixes &prefixes,
                 const std::function<void(const Triple &)> &write)
{
    ReportWriter writer(data, prefixes, write);
    const Term report = Term::blank("report");
    write({report, rdf("type"), Term::iri(sh("ValidationReport"))});
    write({report, sh("conforms"), sparql::booleanTerm(findings.empty()).value()});
    for (const Finding &finding : findings) {
        const Term result = writer.newNode();
        write({report, sh("result"), result});
        writer.writeResult(result, finding);
    }
}

} // namespace sowl::shacl
