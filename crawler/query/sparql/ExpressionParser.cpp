#include "crawler/query/sparql/Functions.h"
#include "crawler/query/sparql/Parser.h"
#include "crawler/query/sparql/Regex.h"

namespace sowl::sparql {
namespace {

using Kind = Expression::Kind;
using TokenKind = SparqlToken::Kind;

const std::map<std::string, Aggregate::Kind> aggregateKinds{{"COUNT", Aggregate::Kind::Count},
                                                            {"SUM", Aggregate::Kind::Sum},
                                                            {"AVG", Aggregate::Kind::Average},
                                                            {"MIN", Aggregate::Kind::Minimum},
                                                            {"MAX", Aggregate::Kind::Maximum},
                                                            {"SAMPLE", Aggregate::Kind::Sample},
                                                            {"GROUP_CONCAT", Aggregate::Kind::Concatenation}};

template<typename... Operands>
Expression operation(const QString &sign, Operands... operands)
{
    Expression call{.kind = Kind::Call, .function = functionNamed(sign.toStdString())};
    (call.operands.push_back(std::move(operands)), ...);
    return call;
}

} // namespace

Variables variablesOf(const Expression &expression)
{
    if (expression.isVariable())
        return {expression.node.index};
    Variables variables;
    for (const Expression &operand : expression.operands)
        variables.merge(variablesOf(operand));
    return variables;
}

Expression Parser::readExpression()
{
    const QScopedValueRollback depth(m_depth);
    deepen();
    return readSeries("||", Kind::Or, &Parser::readConjunction);
}

Expression Parser::readComparison()
{
    Expression left = readSum();
    if (m_tokens.peek().isOneOf({"=", "!=", "<", ">", "<=", ">="})) {
        const QString &sign = m_tokens.take().text;
        return operation(sign, std::move(left), readSum());
    }
    if (!m_tokens.peek().isOneOf({"IN", "NOT"}))
        return left;
    const bool isNegated = m_tokens.accept("NOT");
    m_tokens.expect("IN");
    Expression test{Kind::In, readArguments()};
    test.operands.insert(test.operands.begin(), std::move(left));
    return isNegated ? operation("!", std::move(test)) : std::move(test);
}

Expression Parser::readOperations(std::initializer_list<const char *> signs, Expression (Parser::*readOperand)())
{
    const QScopedValueRollback depth(m_depth);
    Expression result = (this->*readOperand)();
    while (m_tokens.peek().isOneOf(signs)) {
        deepen();
        const QString &sign = m_tokens.take().text;
        result = operation(sign, std::move(result), (this->*readOperand)());
    }
    return result;
}

Expression Parser::readUnary()
{
    if (!m_tokens.peek().isOneOf({"!", "+", "-"}) || m_tokens.isAtNumber())
        return readPrimary();
    const QString &sign = m_tokens.take().text;
    return operation(sign, readPrimary());
}

Expression Parser::readPrimary()
{
    const SparqlToken &first = m_tokens.peek();
    if (first.kind == TokenKind::Variable)
        return {.node = {true, readVariable()}};
    if (m_tokens.accept("(")) {
        Expression inner = readExpression();
        m_tokens.expect(")");
        return inner;
    }
    if (first.kind == TokenKind::Word && !first.isOneOf({"true", "false"}))
        return readBuiltIn();
    if (m_tokens.isAtIri() && m_tokens.peek(1).is("("))
        return readCall(first, m_tokens.readIri());
    return {.node = constant(m_tokens.readConstant())};
}

bool Parser::isAtConstraint() const
{
    const SparqlToken &first = m_tokens.peek();
    const bool isName = m_tokens.isAtIri() || (first.kind == TokenKind::Word && !first.isOneOf({"HAVING", "VALUES"}));
    return first.isOneOf({"(", "EXISTS", "NOT"}) || (isName && m_tokens.peek(1).is("("));
}

Expression Parser::readConstraint()
{
    if (!isAtConstraint())
        m_tokens.failAtNext();
    return readPrimary();
}

Expression Parser::readBuiltIn()
{
    if (m_tokens.peek().isOneOf({"EXISTS", "NOT"})) {
        const bool isNegated = m_tokens.accept("NOT");
        m_tokens.expect("EXISTS");
        Expression test{.kind = Kind::Exists, .pattern = std::make_shared<Pattern>(readGroup())};
        return isNegated ? operation("!", std::move(test)) : std::move(test);
    }
    if (!m_tokens.peek(1).is("("))
        m_tokens.failAtNext();
    const std::string name = m_tokens.peek().text.toUpper().toStdString();
    if (const auto aggregate = aggregateKinds.find(name); aggregate != aggregateKinds.end())
        return readAggregate(aggregate->second);
    return readCall(m_tokens.take(), name);
}

Expression Parser::readCall(const SparqlToken &place, const std::string &name)
{
    Expression call{.kind = Kind::Call, .function = functionNamed(name)};
    static const std::map<std::string, Kind> forms{
        {"IF", Kind::If}, {"BOUND", Kind::Bound}, {"COALESCE", Kind::Coalesce}};
    if (forms.contains(name))
        call.kind = forms.at(name);
    else if (!call.function)
        m_tokens.fail(place, Tr::tr("The function “%1” is not known.").arg(place.text));
    call.operands = readArguments();

    const size_t count = call.operands.size();
    bool fits = true;
    if (call.function)
        fits = count >= call.function->leastArguments && count <= call.function->mostArguments;
    else if (call.kind == Kind::If)
        fits = count == 3;
    else if (call.kind == Kind::Bound)
        fits = count == 1 && call.operands.front().isVariable();
    if (!fits)
        m_tokens.fail(place, Tr::tr("“%1” does not take these arguments.").arg(place.text));
    if (name == "REGEX" || name == "REPLACE")
        checkRegex(place, call, call.function->leastArguments);
    return call;
}

/// A wrong pattern would else only filter out every row.
void Parser::checkRegex(const SparqlToken &place, const Expression &call, size_t placeOfFlags) const
{
    const auto textAt = [&](size_t index) -> std::optional<std::string> {
        if (index >= call.operands.size())
            return "";
        const Expression &operand = call.operands[index];
        if (operand.kind != Kind::Leaf || operand.isVariable())
            return {};
        return m_query.constants[operand.node.index].text;
    };
    const auto pattern = textAt(1);
    const auto flags = textAt(placeOfFlags);
    if (pattern && flags && !Regex::compile(*pattern, *flags))
        m_tokens.fail(place, Tr::tr("The pattern “%1” or its flags are wrong.").arg(toQt(*pattern)));
}

Expression Parser::readAggregate(Aggregate::Kind kind)
{
    const SparqlToken &name = m_tokens.take();
    std::vector<Aggregate> *aggregates = m_aggregates;
    if (!aggregates)
        m_tokens.fail(
            name,
            Tr::tr("%1 may stand only in SELECT, HAVING and ORDER BY, and in no other aggregate.").arg(name.text));
    const QScopedValueRollback<std::vector<Aggregate> *> noneWithin(m_aggregates, nullptr);
    m_tokens.expect("(");
    Aggregate aggregate{.kind = kind, .result = newVariable(), .isDistinct = m_tokens.accept("DISTINCT")};
    if (kind != Aggregate::Kind::Count || !m_tokens.accept("*"))
        aggregate.argument = readExpression();
    if (kind == Aggregate::Kind::Concatenation && m_tokens.accept(";")) {
        m_tokens.expect("SEPARATOR");
        m_tokens.expect("=");
        aggregate.separator = m_tokens.readText();
    }
    m_tokens.expect(")");
    return {.node = {true, aggregates->emplace_back(std::move(aggregate)).result}};
}

std::vector<Expression> Parser::readArguments()
{
    m_tokens.expect("(");
    std::vector<Expression> arguments;
    while (!m_tokens.accept(")")) {
        if (!arguments.empty())
            m_tokens.expect(",");
        arguments.push_back(readExpression());
    }
    return arguments;
}

} // namespace sowl::sparql
