#include "crawler/query/sparql/Accumulator.h"

#include "crawler/query/sparql/Operators.h"

namespace sowl::sparql {

using Kind = Aggregate::Kind;

void Accumulator::add(const Term &value)
{
    ++m_count;
    switch (m_aggregate->kind) {
    case Kind::Count: break;
    case Kind::Sum:
    case Kind::Average:
        m_value = calculate('+', m_value.value_or(integerTerm(0)), value);
        m_hasFailed |= !m_value;
        break;
    case Kind::Minimum:
        if (!m_value || SortKey(value) < SortKey(*m_value))
            m_value = value;
        break;
    case Kind::Maximum:
        if (!m_value || SortKey(*m_value) < SortKey(value))
            m_value = value;
        break;
    case Kind::Sample:
        if (!m_value)
            m_value = value;
        break;
    case Kind::Concatenation:
        m_hasFailed |= value.isBlank();
        if (m_value)
            m_value->text.append(m_aggregate->separator).append(value.text);
        else
            m_value = Term::literal(value.text);
        break;
    }
}

void Accumulator::addMissing()
{
    m_hasMissing = true;
    // An unbound variable is passed over, but a total without a value that failed would look whole.
    const Kind kind = m_aggregate->kind;
    if (kind == Kind::Sum || kind == Kind::Average || kind == Kind::Concatenation)
        m_hasFailed |= !m_aggregate->argument->isVariable();
}

MaybeTerm Accumulator::result() const
{
    const Kind kind = m_aggregate->kind;
    if (kind == Kind::Count)
        return integerTerm(m_count);
    if (m_hasFailed || (m_hasMissing && m_count == 0))
        return {};
    if (m_count > 0)
        return kind == Kind::Average ? calculate('/', *m_value, integerTerm(m_count)) : m_value;
    if (kind == Kind::Sum || kind == Kind::Average)
        return integerTerm(0);
    return kind == Kind::Concatenation ? MaybeTerm(Term::literal("")) : std::nullopt;
}

} // namespace sowl::sparql
