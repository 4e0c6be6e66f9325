#include "crawler/query/sparql/Evaluator.h"

#include "crawler/query/sparql/Operators.h"

#include <QDateTime>

namespace sowl::sparql {
namespace {

using Kind = Expression::Kind;

/// One operand that gives `decisive` settles it, whatever errors the others give (17.2).
template<typename Test>
MaybeTerm firstDecisive(std::span<const Expression> operands, bool decisive, const Test &test)
{
    bool hasError = false;
    for (const Expression &operand : operands) {
        const std::optional<bool> truth = test(operand);
        if (truth == decisive)
            return booleanTerm(decisive);
        hasError |= !truth;
    }
    return hasError ? std::nullopt : booleanTerm(!decisive);
}

Term presentMoment()
{
    return Term::literal(QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs).toStdString(), xsd("dateTime"));
}

} // namespace

Evaluator::Evaluator(const Query &query, const Dataset &dataset, Budget &budget)
    : m_query(query), m_dataset(dataset), m_budget(budget), m_terms(&dataset.terms()),
      m_termsCharge(budget), m_callContext{budget, query.base, presentMoment()}, m_emptyRow(query.variableNames.size())
{
    for (const Term &constant : query.constants)
        m_constants.push_back(m_terms.add(constant));
}

MaybeTerm Evaluator::evaluate(const Expression &expression, const Row &row, const Scope &scope)
{
    m_budget.tick();
    const std::span<const Expression> operands = expression.operands;
    const auto valueAt = [&](const Expression &operand) { return evaluate(operand, row, scope); };
    const auto truthAt = [&](const Expression &operand) { return truthOf(valueAt(operand)); };
    switch (expression.kind) {
    case Kind::Leaf: {
        const Id id = valueOf(expression.node, row);
        return id == 0 ? std::nullopt : MaybeTerm(m_terms[id]);
    }
    case Kind::Call: return evaluateCall(expression, row, scope);
    case Kind::And: return firstDecisive(operands, false, truthAt);
    case Kind::Or: return firstDecisive(operands, true, truthAt);
    case Kind::If:
        if (const std::optional<bool> truth = truthAt(operands[0]))
            return valueAt(operands[*truth ? 1 : 2]);
        return {};
    case Kind::Coalesce:
        for (const Expression &operand : operands) {
            if (MaybeTerm value = valueAt(operand))
                return value;
        }
        return {};
    case Kind::Bound: return booleanTerm(valueOf(operands[0].node, row) != 0);
    case Kind::In: {
        const MaybeTerm sought = valueAt(operands[0]);
        return firstDecisive(operands.subspan(1), true, [&](const Expression &operand) {
            const MaybeTerm member = valueAt(operand);
            return sought && member ? areEqual(*sought, *member) : std::nullopt;
        });
    }
    case Kind::Exists:
        return booleanTerm(!join(*expression.pattern, row, {scope.graph, &row}, [](const Row &) { return false; }));
    }
    return {};
}

MaybeTerm Evaluator::evaluateCall(const Expression &call, const Row &row, const Scope &scope)
{
    std::vector<Term> arguments;
    arguments.reserve(call.operands.size());
    MemoryCharge charge(m_budget);
    for (const Expression &operand : call.operands) {
        MaybeTerm value = evaluate(operand, row, scope);
        if (!value)
            return {};
        charge.add(2 * value->text.size()); // The result may be as long again.
        arguments.push_back(std::move(*value));
    }
    return call.function->apply({call.function->name, arguments, m_callContext});
}

Id Evaluator::evaluateToId(const Expression &expression, const Row &row, const Scope &scope)
{
    return expression.kind == Kind::Leaf ? valueOf(expression.node, row) : idOf(evaluate(expression, row, scope));
}

bool Evaluator::isTrue(const Expression &condition, const Row &row, const Scope &scope)
{
    return truthOf(evaluate(condition, row, scope)).value_or(false);
}

Id Evaluator::idOf(const MaybeTerm &term)
{
    if (!term)
        return 0;
    const size_t countBefore = m_terms.size();
    const Id id = m_terms.add(*term);
    if (m_terms.size() > countBefore)
        m_termsCharge.add(sizeof(Term) + term->text.size() + term->datatype.size());
    return id;
}

} // namespace sowl::sparql
