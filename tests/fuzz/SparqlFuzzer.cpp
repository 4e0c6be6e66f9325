#include "crawler/query/sparql/Answer.h"
#include "crawler/query/sparql/Parse.h"
#include "crawler/query/sparql/SparqlTokens.h"
#include "tests/fuzz/Fuzz.h"

/// The input is a query.
void sowl::fuzz(std::string_view input)
{
    const QString text = toQt(input);
    qsizetype end = 0;
    for (const SparqlToken &token : sparqlTokensOf(text)) {
        require(token.start >= end && text.mid(token.start, token.text.size()) == token.text, "tokens follow the text");
        end = token.end();
    }
    const Term node = Term::iri("http://test.example/s");
    static const sparql::Dataset dataset({{node, rdf("type"), node},
                                          {node, rdfs("label"), Term::literal("a", {}, "cs")},
                                          {Term::blank("b"), rdf("value"), Term::literal("1.5", xsd("decimal"))}},
                                         {{1, node.text}});
    if (const auto query = sparql::parseQuery(text, Prefixes::standard(), "http://test.example/")) {
        const auto answer = sparql::answerQuery(*query, dataset, {.time = std::chrono::seconds(1), .bytes = 1 << 24});
        require(!answer || answer->kind == query->kind, "the answer has the query's form");
    }
}
