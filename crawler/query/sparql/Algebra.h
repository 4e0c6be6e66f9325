#pragma once

#include "crawler/query/sparql/QueryAnswer.h"

#include <memory>
#include <set>

/// A parsed query, after SPARQL 1.1, 18.2.
namespace sowl::sparql {

struct Function;
struct Pattern;
struct Selection;

/// A place in a row. They are numbered as the text first names them.
using Variable = size_t;
using Variables = std::set<Variable>;

struct Node
{
    bool isVariable = false;
    size_t index = 0; ///< A variable, or one of the query's constants.
};

struct Path
{
    /// `Except` is any property but those of its parts.
    enum class Kind { Link, Inverse, Sequence, Alternative, ZeroOrOne, ZeroOrMore, OneOrMore, Except };

    Kind kind = Kind::Link;
    std::vector<Path> parts;
    size_t property = 0; ///< A link's constant.
};

struct TriplePattern
{
    Node subject;
    Node predicate;
    Node object;
    std::shared_ptr<const Path> path; ///< In place of the predicate.
};

struct Expression
{
    /// A call needs all its operands, and the kinds after it do not.
    enum class Kind { Leaf, Call, And, Or, If, Coalesce, Bound, In, Exists };

    Kind kind = Kind::Leaf;
    std::vector<Expression> operands;
    Node node;
    const Function *function = nullptr;
    std::shared_ptr<const Pattern> pattern;

    bool isVariable() const { return kind == Kind::Leaf && node.isVariable; }
};

struct Assignment
{
    Expression expression;
    Variable variable = 0;
};

struct Filter
{
    Expression condition;
    /// Once these are bound, nothing can change its verdict. Empty if it has to wait for the whole row.
    Variables inputs;
};

struct Pattern
{
    /// The kinds from `Optional` on work on what stands before them in their group.
    enum class Kind { Group, Triples, Union, Graph, Values, Select, Optional, Minus, Bind };

    Kind kind = Kind::Group;
    std::vector<Pattern> parts;
    std::vector<Filter> filters; ///< Of a group, or of an OPTIONAL.
    std::vector<TriplePattern> triples;
    Node graph;
    Assignment assignment;
    std::vector<Variable> columns;                        ///< Of VALUES.
    std::vector<std::vector<std::optional<size_t>>> rows; ///< Of VALUES, as constants.
    std::shared_ptr<const Selection> selection;

    Variables inScope; ///< The named variables that it may bind (18.2.1).
    Variables certain; ///< Those that it always binds.
    Variables leading; ///< Those that a group always binds before its first OPTIONAL, MINUS or BIND.

    bool isJoined() const { return kind < Kind::Optional; }
};

struct Aggregate
{
    enum class Kind { Count, Sum, Average, Minimum, Maximum, Sample, Concatenation };

    Kind kind = Kind::Count;
    std::optional<Expression> argument; ///< None for `COUNT(*)`.
    Variable result = 0;
    bool isDistinct = false;
    std::string separator = " ";
};

struct Ordering
{
    Expression key;
    bool isDescending = false;
};

/// What makes a sequence of solutions, in the order in which it applies.
struct Selection
{
    Pattern where;
    std::vector<Assignment> groupKeys;
    std::vector<Aggregate> aggregates;
    std::optional<Pattern> values;
    std::vector<Assignment> assignments;
    std::vector<Expression> having;
    std::vector<Ordering> order;
    std::vector<Variable> projected;
    bool isDistinct = false;
    size_t offset = 0;
    size_t limit = SIZE_MAX;

    bool isGrouped() const { return !groupKeys.empty() || !aggregates.empty(); }
};

struct Query
{
    QueryAnswer::Kind kind = QueryAnswer::Kind::Solutions;
    Selection selection;
    std::vector<TriplePattern> constructed;
    std::vector<Node> described;
    std::vector<std::string> variableNames; ///< Empty for blank nodes, and for others that the parser makes.
    std::vector<Term> constants;
    std::string base;
    bool namesGraphs = false;
};

} // namespace sowl::sparql
