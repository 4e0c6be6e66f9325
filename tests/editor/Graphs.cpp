#include "tests/editor/Graphs.h"

#include "ontology/Iri.h"
#include "ontology/RdfReader.h"

#include <QRegularExpression>
#include <QUrl>

#include <set>

using namespace sowl;

namespace {

using Descriptions = std::map<std::string, std::vector<Triple>>;

std::vector<Triple> read(const QByteArray &document)
{
    std::vector<Triple> triples;
    if (const auto parsed = readRdf(document, "http://example.org/"))
        parsed->graph.forEach([&](const Triple &triple) { triples.push_back(triple); });
    return triples;
}

QString nameOf(const std::string &iri)
{
    const QUrl url(toQt(iri));
    const QString name = url.hasFragment() ? url.fragment() : url.path().remove(QRegularExpression("^/data/"));
    return name.contains(QRegularExpression("[0-9a-f]{16}")) ? QString() : name;
}

QString describe(const Descriptions &descriptions, const std::string &subject)
{
    QStringList parts;
    for (const auto &[_, predicate, object] : descriptions.at(subject)) {
        const QString property = toQt(localName(predicate)) + u'=';
        if (predicate == rdf("type"))
            parts.append(toQt(localName(object.text)));
        else if (object.isLiteral())
            parts.append(property + toQt(object.text)
                         + (object.datatype.empty() ? "" : u'^' + toQt(localName(object.datatype))));
        else if (descriptions.contains(object.text))
            parts.append(property + u'[' + describe(descriptions, object.text) + u']');
        else
            parts.append(property + u'<' + nameOf(object.text) + u'>');
    }
    parts.sort();
    if (!nameOf(subject).isEmpty())
        parts.prepend(u'<' + nameOf(subject) + u'>');
    return parts.join(u' ');
}

} // namespace

QStringList triplesOf(const QByteArray &document)
{
    QStringList lines;
    for (const auto &[subject, predicate, object] : read(document))
        lines.append(toQt(subject.text + ' ' + predicate + (object.isLiteral() ? " \"" : " <") + object.text + ' '
                          + object.datatype + object.language));
    lines.sort();
    return lines;
}

QStringList recordsOf(const QByteArray &document)
{
    Descriptions descriptions;
    std::set<std::string> hidden;
    for (const Triple &triple : read(document)) {
        descriptions[triple.subject.text].push_back(triple);
        if (triple.object.isIri())
            hidden.insert(triple.object.text.starts_with(owl.iri) ? triple.subject.text : triple.object.text);
    }
    QStringList lines;
    for (const auto &entry : descriptions) {
        if (!hidden.contains(entry.first))
            lines.append(describe(descriptions, entry.first));
    }
    lines.sort();
    return lines;
}
