#pragma once

#include "crawler/query/sparql/Algebra.h"
#include "crawler/query/sparql/TokenReader.h"

#include <QScopedValueRollback>

#include <map>

namespace sowl::sparql {

/// The variables that it reads, but for those in EXISTS.
Variables variablesOf(const Expression &expression);

/// Follows the grammar of SPARQL 1.1, 19.8. A fault is thrown, as an `Error` with its line.
class Parser
{
public:
    explicit Parser(TokenReader tokens) : m_tokens(std::move(tokens)) {}

    Query readQuery();

private:
    /// A variable of a SELECT, with what is assigned to it.
    struct Column
    {
        const SparqlToken *place = nullptr;
        Variable variable = 0;
        std::optional<Expression> expression;
    };
    /// A property, or a path.
    using Verb = std::variant<Node, Path>;

    // Parse.cpp
    Selection readSelect();
    void readConstruct();
    void readDescribe();
    Pattern readWhere();
    void readModifiers(Selection &selection);
    Assignment readGroupKey();
    size_t readCount();
    void project(Selection &selection, std::vector<Column> columns) const;
    Variable readVariable();
    Variable newVariable();
    Node constant(Term term);
    /// Counts a level of nesting, which the caller rolls back.
    void deepen();

    /// One part, or several with `joint` between them, which become the parts of one of this `kind`.
    template<typename Part>
    Part readSeries(const char *joint, typename Part::Kind kind, Part (Parser::*readPart)())
    {
        std::vector<Part> parts;
        do
            parts.push_back((this->*readPart)());
        while (m_tokens.accept(joint));
        return parts.size() == 1 ? std::move(parts.front()) : Part{kind, std::move(parts)};
    }

    // PatternParser.cpp
    Pattern readGroup();
    Pattern readElement(const Pattern &group);
    Pattern readValues();
    void readTriples(std::vector<TriplePattern> &triples);
    void readProperties(const Node &subject, std::vector<TriplePattern> &triples);
    Node readNode(std::vector<TriplePattern> &triples);
    Node readBlankLabel();
    void addTriple(const Node &subject, const Verb &verb, const Node &object, std::vector<TriplePattern> &triples);
    void countPart();
    void noteVariables(Pattern &pattern) const;
    bool isAtVerb() const;
    Path readPath();
    Path readSequence() { return readSeries("/", Path::Kind::Sequence, &Parser::readDirectedStep); }
    Path readDirectedStep();
    Path readPathStep();
    Path readExcepted();
    Path readLink();

    // ExpressionParser.cpp
    Expression readExpression();
    Expression readConjunction() { return readSeries("&&", Expression::Kind::And, &Parser::readComparison); }
    Expression readComparison();
    Expression readSum() { return readOperations({"+", "-"}, &Parser::readProduct); }
    Expression readProduct() { return readOperations({"*", "/"}, &Parser::readUnary); }
    /// From left to right.
    Expression readOperations(std::initializer_list<const char *> signs, Expression (Parser::*readOperand)());
    Expression readUnary();
    Expression readPrimary();
    bool isAtConstraint() const;
    Expression readConstraint();
    Expression readBuiltIn();
    Expression readCall(const SparqlToken &place, const std::string &name);
    Expression readAggregate(Aggregate::Kind kind);
    std::vector<Expression> readArguments();
    void checkRegex(const SparqlToken &place, const Expression &call, size_t placeOfFlags) const;

    TokenReader m_tokens;
    Query m_query;
    std::map<QString, Variable> m_variables;
    /// Each with the number of the basic graph pattern that it belongs to.
    std::map<QString, std::pair<Variable, size_t>> m_blankLabels;
    size_t m_basicPattern = 0;
    std::vector<Aggregate> *m_aggregates = nullptr; ///< Null where none may stand.
    bool m_allowsPaths = true;
    int m_depth = 0;
    int m_partCount = 0;
};

} // namespace sowl::sparql
