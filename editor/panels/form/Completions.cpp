#include "editor/panels/form/Completions.h"

#include "crawler/scenario/Terms.h"
#include "crawler/value/Datatypes.h"
#include "editor/authoring/scenario/Outline.h"
#include "ontology/Ascii.h"

namespace sowl {

QStringList completionsOf(std::string_view shape, std::string_view key, const Json &scenario,
                          const Vocabulary &vocabulary)
{
    QStringList known;
    const auto addAll = [&](const auto &names, const char *prefix = "") {
        for (const auto &name : names)
            known.append(prefix + toQt(name));
    };
    const auto addTerms = [&](TermKind kind) {
        const Terms terms(scenario);
        for (const Definition *definition : vocabulary.terms(kind))
            known.append(toQt(terms.compact(definition->iri)));
    };

    const Key *described = shapeNamed(shape).find(key);
    if (described)
        addAll(described->choices);
    if (described && described->kind == Key::Kind::TemplateName)
        addAll(templateNames(scenario));
    if (isOneOf(key, {"typeof", "domain", "range", "parent"}))
        addTerms(TermKind::Class);
    if (isOneOf(key, {"property", "rel", "rev", "parent"}))
        addTerms(TermKind::Property);
    if (isOneOf(key, {"property", "rel"}))
        known.append({"rdfs:label", "rdfs:comment", "rdfs:seeAlso", "owl:sameAs"});
    if (key == "type")
        known << "iri";
    if (key == "type" || key == "range")
        addAll(xsdNames(), "xsd:");
    known.removeDuplicates();
    return known;
}

} // namespace sowl
