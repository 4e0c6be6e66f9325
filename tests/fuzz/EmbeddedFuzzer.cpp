#include "crawler/harvest/BuiltIns.h"
#include "ontology/Iri.h"
#include "ontology/IriReference.h"
#include "tests/fuzz/Fuzz.h"

namespace sowl {
namespace {

void checkIri(const std::string &iri)
{
    require(!schemeOf(iri).empty() && escapeIri(iri) == iri, "an IRI is absolute and fit to be written");
}

void check(const Triple &triple)
{
    require(!triple.subject.isLiteral(), "no literal is a subject");
    checkIri(triple.predicate);
    for (const Term *term : {&triple.subject, &triple.object}) {
        if (term->isIri() || !term->datatype.empty())
            checkIri(term->isIri() ? term->text : term->datatype);
        require(languageTagOf(term->language) == term->language, "a language tag is well formed");
        require(term->language.empty() || term->datatype.empty(), "a typed literal has no language");
    }
}

} // namespace

void fuzz(std::string_view input)
{
    const std::string type = takeLine(input) == "xml" ? "application/xml" : "text/html";
    Result<Page> page = Page::parse(input, type, "http://example.org/a/b?c", {}, 64);
    if (!page)
        return;
    for (const auto extract : {extractRdfa, extractMicrodata, extractMetadata, extractFeed}) {
        if (const Result<Extracted> extracted = extract({*page, type, input}))
            std::ranges::for_each(extracted->triples, check);
    }
}

} // namespace sowl
