#pragma once

#include "crawler/query/sparql/SparqlTokens.h"
#include "ontology/Prefixes.h"
#include "ontology/Result.h"
#include "ontology/Term.h"

namespace sowl::sparql {

/// Walks over a query's tokens, and reads its constants. A fault is thrown, as an `Error` with its line.
class TokenReader
{
public:
    TokenReader(QString text, Prefixes prefixes, std::string base);

    /// Past the end, an empty token.
    const SparqlToken &peek(size_t ahead = 0) const;
    const SparqlToken &take();
    bool accept(const char *spelling);
    void expect(const char *spelling);
    bool isAtEnd() const { return m_next == m_tokens.size(); }

    [[noreturn]] void fail(const SparqlToken &culprit, const QString &message) const;
    [[noreturn]] void failAtNext() const;
    /// The parser would find a missing bracket only far from its place.
    void checkBrackets() const;

    void readPrologue();
    const std::string &base() const { return m_base; }

    bool isAtIri() const { return peek().kind == Kind::Iri || (peek().kind == Kind::Name && !isAtBlankLabel()); }
    bool isAtBlankLabel() const;
    /// With its sign.
    bool isAtNumber() const;
    std::string readIri();
    std::string readText();
    /// An IRI or a literal.
    Term readConstant();

private:
    using Kind = SparqlToken::Kind;

    std::string unescaped(const SparqlToken &token, qsizetype delimiterSize) const;
    Term readNumber();

    QString m_text;
    std::vector<SparqlToken> m_tokens; ///< Without comments.
    size_t m_next = 0;
    SparqlToken m_end;
    Prefixes m_prefixes;
    std::string m_base;
};

} // namespace sowl::sparql
