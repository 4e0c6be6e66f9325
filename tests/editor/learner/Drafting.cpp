#include "tests/editor/learner/Drafting.h"

#include "editor/authoring/scenario/Tracing.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

const std::string address = "http://site.example/";

Extraction extractionOn(const Json &scenario, const QString &html)
{
    const CompiledScenario compiled = compileForEditing(scenario);
    return extract(*compiled.plan, {.request = {address}}, *pageOf(html));
}

QString spelled(const std::vector<Triple> &triples, const Term &term)
{
    QStringList classes;
    QStringList values;
    for (const Triple &triple : triples) {
        if (triple.subject != term)
            continue;
        if (triple.predicate == rdf("type"))
            classes += toQt(localName(triple.object.text));
        else
            values += toQt(localName(triple.predicate)) + u'=' + spelled(triples, triple.object);
    }
    if (classes.isEmpty() && values.isEmpty())
        return term.isIri() ? u'<' + toQt(term.text).remove("http://site.example") + u'>' : toQt(term.text);
    values.sort();
    return u'[' + (classes + values).join(u' ') + u']';
}

} // namespace

std::shared_ptr<Page> pageOf(const QString &html)
{
    const std::string whole = "<!DOCTYPE html><html lang=en><meta charset=utf-8>" + html.toStdString();
    return std::make_shared<Page>(std::move(*Page::parse(whole, "text/html", address, {})));
}

Drop dropOn(const QString &html, const Vocabulary &vocabulary)
{
    Drop drop{newScenario(), vocabulary, {}, PageTree(pageOf(html))};
    suggestStart(drop.scenario, address);
    return drop;
}

NodeId elementWith(const Document &document, const std::string &text, NodeId from)
{
    for (NodeId node = from; node < document.size(); ++node) {
        if (document.kind(node) == Document::Kind::Text && textAt(document, node) == text)
            return textAt(document, document.parent(node)) == text ? document.parent(node) : node;
    }
    return noNode;
}

QStringList recordsOn(const Json &scenario, const QString &html)
{
    const std::vector<Triple> triples = extractionOn(scenario, html).triples;
    std::vector<Term> seen;
    QStringList records;
    for (const Triple &triple : triples) {
        const auto holdsIt = [&](const Triple &other) { return other.object == triple.subject; };
        if (std::ranges::count(seen, triple.subject) > 0 || std::ranges::any_of(triples, holdsIt))
            continue;
        seen.push_back(triple.subject);
        records += spelled(triples, triple.subject).sliced(1).chopped(1);
    }
    return records;
}

QStringList problemsOn(const Json &scenario, const QString &html)
{
    QStringList messages;
    for (const Problem &problem : extractionOn(scenario, html).problems) {
        if (problem.severity != Problem::Severity::Note)
            messages += problem.message;
    }
    return messages;
}

} // namespace sowl
