#pragma once

#include "crawler/query/sparql/Algebra.h"
#include "crawler/query/sparql/Functions.h"
#include "crawler/query/sparql/Rows.h"

namespace sowl::sparql {

/// Finds the solutions of one query (SPARQL 1.1, 18.5). They stream, but for what must be sorted, grouped or joined
/// many times. The budget's `Error` passes through.
class Evaluator
{
public:
    Evaluator(const Query &query, const Dataset &dataset, Budget &budget);

    void findSolutions(const RowSink &sink) { select(m_query.selection, {&m_dataset.defaultGraph()}, sink); }

    Id valueOf(const Node &node, const Row &row) const
    {
        return node.isVariable ? row[node.index] : m_constants[node.index];
    }
    const Term &termOf(Id id) const { return m_terms[id]; }
    Id newBlank() { return idOf(m_callContext.newBlank()); }

private:
    struct Scope
    {
        const TripleIndex *graph = nullptr;
        const Row *outer = nullptr; ///< Within EXISTS, the row whose values stand for its variables.
    };
    /// The filters of a group, which drop a row as soon as they can.
    using Filters = std::span<const Filter>;
    using Triples = std::span<const TriplePattern *>;

    // PatternEvaluator.cpp
    /// Gives the solutions that agree with `given`, each merged with it.
    bool join(const Pattern &pattern, const Row &given, const Scope &scope, const RowSink &sink, Filters filters = {});
    bool joinGroup(const Pattern &group, const Row &given, const Scope &scope, const RowSink &sink);
    bool joinParts(const Pattern &group, size_t first, const Row &given, const Scope &scope, const RowSink &sink);
    bool joinOptional(const Pattern &optional, const Row &given, const Scope &scope, const RowSink &sink);
    bool joinGraph(const Pattern &pattern, const Row &given, const Scope &scope, const RowSink &sink);
    bool joinTable(const Pattern &pattern, const Row &given, const Scope &scope, const RowSink &sink);
    bool isSubtracted(const Pattern &pattern, const Row &row, const Scope &scope);
    /// All solutions of a pattern by itself.
    std::shared_ptr<RowTable> tableOf(const Pattern &pattern, const Scope &scope);
    bool joinTriples(Triples triples, const Row &given, const Scope &scope, const RowSink &sink, Filters filters);
    size_t costOf(const TriplePattern &triple, const Row &row, const Scope &scope) const;
    bool joinTriple(const TriplePattern &triple, const Row &given, const Scope &scope, const RowSink &sink);
    bool joinPath(const TriplePattern &triple, const Row &given, const Scope &scope, const RowSink &sink);
    bool passes(Filters filters, const Row &row, const Scope &scope);
    bool mayPass(Filters filters, const Row &before, const Row &row, const Scope &scope);
    const Row &startOf(const Scope &scope) const { return scope.outer ? *scope.outer : m_emptyRow; }

    // SelectionEvaluator.cpp
    void select(const Selection &selection, const Scope &scope, const RowSink &sink);
    void findUnsorted(const Selection &selection, const Scope &scope, const RowSink &sink);
    void findSorted(const Selection &selection, const Scope &scope, const RowSink &sink);
    void findGroups(const Selection &selection, const Scope &scope, const RowSink &sink);
    std::unordered_map<Id, Id> ranksOf(std::vector<Id> values);

    // Evaluator.cpp
    MaybeTerm evaluate(const Expression &expression, const Row &row, const Scope &scope);
    Id evaluateToId(const Expression &expression, const Row &row, const Scope &scope);
    MaybeTerm evaluateCall(const Expression &call, const Row &row, const Scope &scope);
    bool isTrue(const Expression &condition, const Row &row, const Scope &scope);
    Id idOf(const MaybeTerm &term);

    const Query &m_query;
    const Dataset &m_dataset;
    Budget &m_budget;
    Dictionary m_terms;
    MemoryCharge m_termsCharge;
    std::vector<Id> m_constants;
    CallContext m_callContext;
    Row m_emptyRow;
    std::map<std::pair<const Pattern *, const TripleIndex *>, std::shared_ptr<RowTable>> m_tables;
};

} // namespace sowl::sparql
