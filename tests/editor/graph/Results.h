#pragma once

#include "editor/model/records/CrawlResult.h"

#include <QWidget>

namespace sowl {

inline constexpr Namespace things{"http://example.org/things#"};
inline constexpr Namespace sampleData{"http://example.org/data/"};

/// Two books by one author.
inline const QByteArray libraryPage =
    "<p><b>Emma</b><i>Austen</i><u>474</u><p><b>Persuasion</b><i>Austen</i><u>249</u>";
inline const QByteArray librarySteps =
    "{command: 'onto-elem', typeof: 'ex:Book', selector: 'p', about: 'book/{ex:name}', steps: ["
    "{command: 'value-of', property: 'ex:name', selector: 'b'},"
    "{command: 'value-of', property: 'ex:count', selector: 'u', type: 'xsd:integer'},"
    "{command: 'onto-elem', typeof: 'ex:Person', rel: 'ex:author', selector: 'i', about: '{ex:name}', steps: ["
    "{command: 'value-of', property: 'ex:name', selector: '.'}]}]}";

inline CrawlResult resultOf(std::vector<Triple> triples)
{
    CrawlResult result{.outcome = Outcome::Complete, .base = sampleData(""), .prefixes = Prefixes::standard()};
    result.prefixes.set("ex", things(""));
    result.progress.triples = triples.size();
    result.triples = std::move(triples);
    return result;
}

/// Each has a class, a name, a count and, with one other book, an author, who has a name: 4.5 triples a book.
inline std::vector<Triple> numberedBooks(int count)
{
    std::vector<Triple> triples;
    for (int number = 0; number < count; ++number) {
        const Term book = Term::iri(sampleData("book" + std::to_string(number)));
        const Term author = Term::iri(sampleData("author" + std::to_string(number / 2)));
        triples.push_back({book, rdf("type"), Term::iri(things("Book"))});
        triples.push_back({book, things("name"), Term::literal("Book " + std::to_string(number))});
        triples.push_back({book, things("count"), Term::literal(std::to_string(number), xsd("integer"))});
        triples.push_back({book, things("author"), author});
        if (number % 2 == 0)
            triples.push_back({author, things("name"), Term::literal("Author " + std::to_string(number / 2))});
    }
    return triples;
}

/// Brings the panel's tab to the front.
inline void raisePanel(const QWidget &panel)
{
    panel.parentWidget()->parentWidget()->raise();
}

} // namespace sowl
