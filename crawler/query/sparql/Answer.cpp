#include "crawler/query/sparql/Answer.h"

#include "crawler/query/sparql/Evaluator.h"

namespace sowl::sparql {
namespace {

/// Makes an answer of the query's form from its solutions (SPARQL 1.1, 16).
class AnswerBuilder
{
public:
    AnswerBuilder(const Query &query, const Dataset &dataset, const Limits &limits, Budget &budget)
        : m_query(query), m_graph(dataset.defaultGraph()), m_limits(limits), m_evaluator(query, dataset, budget),
          m_charge(budget), m_seen(budget)
    {
    }

    QueryAnswer run()
    {
        m_answer.kind = m_query.kind;
        if (m_query.kind == QueryAnswer::Kind::Truth) {
            m_evaluator.findSolutions([this](const Row &) {
                m_answer.isTrue = true;
                return false;
            });
        } else if (m_query.kind == QueryAnswer::Kind::Solutions) {
            const std::vector<Variable> &columns = m_query.selection.projected;
            for (const Variable variable : columns)
                m_answer.variables.append(toQt(m_query.variableNames[variable]));
            m_evaluator.findSolutions([&](const Row &row) { return addRow(valuesAt(row, columns)); });
        } else if (m_query.described.empty()) {
            m_evaluator.findSolutions(std::bind_front(&AnswerBuilder::construct, this));
        } else if (describe(Row(m_query.variableNames.size()))) { // An IRI is described even without a solution.
            m_evaluator.findSolutions(std::bind_front(&AnswerBuilder::describe, this));
        }
        return std::move(m_answer);
    }

private:
    bool addRow(const Row &values)
    {
        m_answer.isCut = m_answer.rows.size() == m_limits.rows || m_characters > m_limits.characters;
        if (m_answer.isCut)
            return false;
        QueryAnswer::Row &row = m_answer.rows.emplace_back();
        row.reserve(values.size());
        for (const Id value : values) {
            row.push_back(value == 0 ? MaybeTerm() : m_evaluator.termOf(value));
            const size_t size = row.back() ? row.back()->text.size() : 0;
            m_characters += size;
            m_charge.add(sizeof(MaybeTerm) + size);
        }
        if (values.empty())
            m_charge.add(0);
        return true;
    }

    bool construct(Row row)
    {
        const auto valueOf = [&](const Node &node) {
            if (node.isVariable && m_query.variableNames[node.index].empty() && row[node.index] == 0)
                row[node.index] = m_evaluator.newBlank();
            return m_evaluator.valueOf(node, row);
        };
        return std::ranges::all_of(m_query.constructed, [&](const TriplePattern &pattern) {
            const Row triple{valueOf(pattern.subject), valueOf(pattern.predicate), valueOf(pattern.object)};
            const bool isRdf = !contains(triple, Id(0)) && !m_evaluator.termOf(triple[0]).isLiteral()
                               && m_evaluator.termOf(triple[1]).isIri();
            return !isRdf || !m_seen.isNew(triple) || addRow(triple);
        });
    }

    /// A description is a resource's triples, and those of the blank nodes that they lead to.
    bool describe(const Row &row)
    {
        std::vector<Id> waiting;
        for (const Node &node : m_query.described)
            waiting.push_back(m_evaluator.valueOf(node, row));
        for (size_t next = 0; next < waiting.size(); ++next) {
            if (waiting[next] == 0 || !m_seen.isNew({waiting[next]}))
                continue;
            for (const IdTriple &triple : m_graph.find({waiting[next], 0, 0})) {
                if (!addRow({triple.begin(), triple.end()}))
                    return false;
                if (m_evaluator.termOf(triple[2]).isBlank())
                    waiting.push_back(triple[2]);
            }
        }
        return true;
    }

    const Query &m_query;
    const TripleIndex &m_graph;
    const Limits &m_limits;
    Evaluator m_evaluator;
    MemoryCharge m_charge;
    SeenRows m_seen;
    QueryAnswer m_answer;
    size_t m_characters = 0;
};

} // namespace

Result<QueryAnswer> answerQuery(const Query &query, const Dataset &dataset, const Limits &limits,
                                const std::function<bool()> &isStopped)
{
    try {
        Budget budget(limits, isStopped);
        return AnswerBuilder(query, dataset, limits, budget).run();
    } catch (const Error &error) {
        return error;
    }
}

} // namespace sowl::sparql
