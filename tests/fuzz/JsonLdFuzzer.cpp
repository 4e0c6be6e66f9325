#include "crawler/base/CharacterReferences.h"
#include "crawler/document/MendedJson.h"
#include "ontology/Iri.h"
#include "ontology/IriReference.h"
#include "ontology/jsonld/JsonLd.h"
#include "tests/fuzz/Fuzz.h"

/// The first line is a page's script, and the rest is every context that it names.
void sowl::fuzz(std::string_view input)
{
    const std::string text = mendJson(takeLine(input)).json;
    const auto context = std::make_shared<const std::string>(input);
    JsonLdOptions options{"http://site.example/a/b?c", [&](const std::string &url) -> Result<RemoteContext> {
                              return RemoteContext{url, context};
                          }};
    options.resolveReferences = withReferencesResolved;
    options.warn = [](const QString &message) { require(!message.isEmpty(), "a warning has a message"); };
    const auto isIri = [](const std::string &iri) { return !schemeOf(iri).empty() && escapeIri(iri) == iri; };
    Prefixes prefixes;
    const auto check = [&](const Triple &triple, const Term *) {
        require(isIri(triple.predicate) && !triple.subject.isLiteral(), "a triple has a subject and a property");
        for (const Term &term : {triple.subject, triple.object}) {
            require(!term.isIri() || isIri(term.text), "an IRI can be written");
            require(term.datatype.empty() || (isIri(term.datatype) && term.language.empty()), "a datatype is an IRI");
            require(term.language.empty() || isLanguageTag(term.language), "a language can be written");
        }
    };
    const Failure failure = readJsonLd(text, options, check, &prefixes);
    require(!failure || !failure->message.isEmpty(), "an error has a message");
}
