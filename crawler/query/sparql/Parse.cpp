#include "crawler/query/sparql/Parse.h"

#include "crawler/query/sparql/Parser.h"
#include "ontology/Ranges.h"

namespace sowl::sparql {
namespace {

using TokenKind = SparqlToken::Kind;

/// Reading and evaluating recurse.
constexpr int deepestNesting = 500;

Variables keysOf(const Selection &selection)
{
    auto keys = transformed<Variables>(selection.groupKeys, &Assignment::variable);
    for (const Aggregate &aggregate : selection.aggregates)
        keys.insert(aggregate.result);
    return keys;
}

/// In HAVING and ORDER BY, a variable that is not grouped stands for a sample of its values (18.2.4.1).
void sampleUngrouped(Selection &selection, Variables known)
{
    const auto sample = [&](const Expression &expression) {
        for (const Variable variable : variablesOf(expression)) {
            if (known.insert(variable).second)
                selection.aggregates.push_back(
                    {Aggregate::Kind::Sample, Expression{.node = {true, variable}}, variable});
        }
    };
    std::ranges::for_each(selection.having, sample);
    std::ranges::for_each(selection.order, sample, &Ordering::key);
}

} // namespace

Result<Query> parseQuery(const QString &text, const Prefixes &prefixes, const std::string &base)
{
    if (text.size() > longestQueryText)
        return Error{Tr::tr("A query may have %Ln character(s) at most.", nullptr, int(longestQueryText))};
    try {
        return Parser(TokenReader(text, prefixes, base)).readQuery();
    } catch (const Error &error) {
        return error;
    }
}

Query Parser::readQuery()
{
    m_tokens.readPrologue();
    m_query.base = m_tokens.base();
    const SparqlToken &form = m_tokens.peek();
    if (form.isOneOf({"INSERT", "DELETE", "LOAD", "CLEAR", "DROP", "CREATE", "ADD", "MOVE", "COPY", "WITH"}))
        m_tokens.fail(form, Tr::tr("%1 would change the result, which queries only read.").arg(form.text));
    if (!form.isOneOf({"SELECT", "ASK", "CONSTRUCT", "DESCRIBE"}))
        m_tokens.fail(form, Tr::tr("A query begins with SELECT, ASK, CONSTRUCT or DESCRIBE."));
    m_tokens.checkBrackets();

    if (m_tokens.accept("SELECT")) {
        m_query.selection = readSelect();
    } else if (m_tokens.accept("ASK")) {
        m_query.kind = QueryAnswer::Kind::Truth;
        m_query.selection.where = readWhere();
        readModifiers(m_query.selection);
        project(m_query.selection, {});
    } else if (m_tokens.take().is("CONSTRUCT")) {
        readConstruct();
    } else {
        readDescribe();
    }
    if (!m_tokens.isAtEnd())
        m_tokens.failAtNext();
    return std::move(m_query);
}

Selection Parser::readSelect()
{
    Selection selection;
    const QScopedValueRollback aggregates(m_aggregates, &selection.aggregates);
    selection.isDistinct = m_tokens.accept("DISTINCT") || m_tokens.accept("REDUCED");
    const SparqlToken &first = m_tokens.peek();
    std::vector<Column> columns;
    if (!m_tokens.accept("*")) {
        do {
            Column column{&m_tokens.peek()};
            if (m_tokens.accept("(")) {
                column.expression = readExpression();
                m_tokens.expect("AS");
            }
            column.variable = readVariable();
            if (column.expression)
                m_tokens.expect(")");
            columns.push_back(std::move(column));
        } while (m_tokens.peek().kind == TokenKind::Variable || m_tokens.peek().is("("));
    }
    selection.where = readWhere();
    readModifiers(selection);
    if (columns.empty() && selection.isGrouped())
        m_tokens.fail(first, Tr::tr("A selected variable is neither in GROUP BY nor inside an aggregate."));
    project(selection, std::move(columns));
    return selection;
}

void Parser::readConstruct()
{
    m_query.kind = QueryAnswer::Kind::Triples;
    const bool isShort = m_tokens.accept("WHERE");
    m_allowsPaths = false;
    m_tokens.expect("{");
    while (!m_tokens.accept("}")) {
        readTriples(m_query.constructed);
        if (!m_tokens.peek().is("}"))
            m_tokens.expect(".");
    }
    m_allowsPaths = true;
    m_blankLabels.clear();

    Selection &selection = m_query.selection;
    selection.where = isShort ? Pattern{.kind = Pattern::Kind::Triples, .triples = m_query.constructed} : readWhere();
    noteVariables(selection.where);
    readModifiers(selection);
    project(selection, {});
}

void Parser::readDescribe()
{
    m_query.kind = QueryAnswer::Kind::Triples;
    std::vector<Node> &described = m_query.described;
    const bool isAll = m_tokens.accept("*");
    while (m_tokens.isAtIri() || m_tokens.peek().kind == TokenKind::Variable)
        described.push_back(m_tokens.isAtIri() ? constant(m_tokens.readConstant()) : Node{true, readVariable()});
    if (isAll != described.empty())
        m_tokens.failAtNext();

    Selection &selection = m_query.selection;
    if (m_tokens.peek().isOneOf({"WHERE", "{"}))
        selection.where = readWhere();
    readModifiers(selection);
    project(selection, {});
    if (isAll) {
        for (const Variable variable : selection.projected)
            described.push_back({true, variable});
    }
}

Pattern Parser::readWhere()
{
    m_tokens.accept("WHERE");
    return readGroup();
}

void Parser::readModifiers(Selection &selection)
{
    const QScopedValueRollback<std::vector<Aggregate> *> aggregates(m_aggregates, nullptr);
    const auto isAtKey = [this] { return m_tokens.peek().kind == TokenKind::Variable || isAtConstraint(); };
    if (m_tokens.accept("GROUP")) {
        m_tokens.expect("BY");
        do
            selection.groupKeys.push_back(readGroupKey());
        while (isAtKey());
    }
    m_aggregates = &selection.aggregates;
    if (m_tokens.accept("HAVING")) {
        do
            selection.having.push_back(readConstraint());
        while (isAtConstraint());
    }
    if (m_tokens.accept("ORDER")) {
        m_tokens.expect("BY");
        do {
            const bool isDescending = m_tokens.peek().is("DESC");
            const bool hasDirection = m_tokens.accept("ASC") || m_tokens.accept("DESC");
            const bool isBare = !hasDirection && m_tokens.peek().kind == TokenKind::Variable;
            selection.order.push_back({isBare ? readPrimary() : readConstraint(), isDescending});
        } while (isAtKey());
    }
    const bool isLimitFirst = m_tokens.accept("LIMIT");
    if (isLimitFirst)
        selection.limit = readCount();
    if (m_tokens.accept("OFFSET"))
        selection.offset = readCount();
    if (!isLimitFirst && m_tokens.accept("LIMIT"))
        selection.limit = readCount();
    if (m_tokens.accept("VALUES")) {
        selection.values = readValues();
        noteVariables(*selection.values);
    }
}

Assignment Parser::readGroupKey()
{
    const bool isBracketed = m_tokens.accept("(");
    Assignment key;
    if (isBracketed)
        key.expression = readExpression();
    else
        key.expression = m_tokens.peek().kind == TokenKind::Variable ? readPrimary() : readConstraint();
    if (isBracketed && m_tokens.accept("AS"))
        key.variable = readVariable();
    else
        key.variable = key.expression.isVariable() ? key.expression.node.index : newVariable();
    if (isBracketed)
        m_tokens.expect(")");
    return key;
}

size_t Parser::readCount()
{
    const QString &digits = m_tokens.peek().text;
    if (m_tokens.peek().kind != TokenKind::Number || !std::ranges::all_of(digits, [](QChar c) { return c.isDigit(); }))
        m_tokens.failAtNext();
    bool fits = false;
    const size_t count = m_tokens.take().text.toULongLong(&fits);
    return fits ? count : SIZE_MAX;
}

/// No columns stand for all.
void Parser::project(Selection &selection, std::vector<Column> columns) const
{
    Variables known = selection.isGrouped() ? keysOf(selection) : selection.where.inScope;
    if (selection.values)
        known.insert(selection.values->inScope.begin(), selection.values->inScope.end());
    if (columns.empty()) {
        std::ranges::copy_if(known, std::back_inserter(selection.projected),
                             [this](Variable variable) { return !m_query.variableNames[variable].empty(); });
    }
    Variables selected;
    for (Column &column : columns) {
        const Variables needed = column.expression ? variablesOf(*column.expression) : Variables{column.variable};
        if (selection.isGrouped() && !std::ranges::includes(known, needed))
            m_tokens.fail(*column.place, Tr::tr("A selected variable is neither in GROUP BY nor inside an aggregate."));
        if (column.expression && !known.insert(column.variable).second)
            m_tokens.fail(*column.place, Tr::tr("?%1 has a value already, so AS needs another name.")
                                             .arg(toQt(m_query.variableNames[column.variable])));
        if (column.expression)
            selection.assignments.push_back({std::move(*column.expression), column.variable});
        if (selected.insert(column.variable).second)
            selection.projected.push_back(column.variable);
    }
    if (selection.isGrouped())
        sampleUngrouped(selection, std::move(known));
}

Variable Parser::readVariable()
{
    if (m_tokens.peek().kind != TokenKind::Variable)
        m_tokens.failAtNext();
    const auto [found, isNew] = m_variables.try_emplace(m_tokens.take().text.mid(1), m_query.variableNames.size());
    if (isNew)
        m_query.variableNames.push_back(found->first.toStdString());
    return found->second;
}

Variable Parser::newVariable()
{
    m_query.variableNames.emplace_back();
    return m_query.variableNames.size() - 1;
}

Node Parser::constant(Term term)
{
    m_query.constants.push_back(std::move(term));
    return {false, m_query.constants.size() - 1};
}

void Parser::deepen()
{
    if (++m_depth > deepestNesting)
        m_tokens.fail(m_tokens.peek(), Tr::tr("The query is nested too deeply."));
}

} // namespace sowl::sparql
