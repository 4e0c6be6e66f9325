#pragma once

#include <QString>

#include <vector>

namespace sowl {

struct SparqlToken
{
    /// A name is `prefix:name` or a blank node, and a word is a keyword or a built-in function.
    enum class Kind { Comment, Text, Iri, Variable, Number, Language, Name, Word, Symbol };

    Kind kind = Kind::Symbol;
    qsizetype start = 0;
    QString text;

    qsizetype end() const { return start + text.size(); }
    /// Whether it is that symbol, or that word in any case.
    bool is(const char *spelling) const;
    bool isOneOf(std::initializer_list<const char *> spellings) const;
};

/// Splits any text, however faulty (SPARQL 1.1, 19.8). The sign of a number is a token of its own.
std::vector<SparqlToken> sparqlTokensOf(const QString &query);

} // namespace sowl
