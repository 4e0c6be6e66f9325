#include "crawler/query/sparql/Functions.h"
#include "crawler/query/sparql/Parser.h"

namespace sowl::sparql {
namespace {

using Kind = Pattern::Kind;
using TokenKind = SparqlToken::Kind;

/// Evaluating recurses once for each.
constexpr int mostParts = 2000;

bool dependsOnlyOnVariables(const Expression &expression)
{
    return expression.kind != Expression::Kind::Exists && (!expression.function || !expression.function->varies)
           && std::ranges::all_of(expression.operands, dependsOnlyOnVariables);
}

void addAll(Variables &to, const Variables &from)
{
    to.insert(from.begin(), from.end());
}

} // namespace

Pattern Parser::readGroup()
{
    const QScopedValueRollback depth(m_depth);
    deepen();
    const QScopedValueRollback<std::vector<Aggregate> *> aggregates(m_aggregates, nullptr);
    const QScopedValueRollback basicPattern(m_basicPattern, size_t(m_tokens.peek().start));
    m_tokens.expect("{");
    Pattern group;
    if (m_tokens.accept("SELECT")) {
        group = {.kind = Kind::Select, .selection = std::make_shared<Selection>(readSelect())};
        m_tokens.expect("}");
        noteVariables(group);
        return group;
    }
    for (bool mayHaveTriples = true; !m_tokens.accept("}");) {
        if (m_tokens.accept("FILTER")) {
            Expression condition = readConstraint();
            Variables inputs = dependsOnlyOnVariables(condition) ? variablesOf(condition) : Variables();
            group.filters.push_back({std::move(condition), std::move(inputs)});
        } else if (m_tokens.peek().isOneOf({"{", "OPTIONAL", "MINUS", "GRAPH", "BIND", "VALUES"})) {
            m_basicPattern = size_t(m_tokens.peek().start);
            group.parts.push_back(readElement(group));
            noteVariables(group.parts.back());
            m_basicPattern = size_t(m_tokens.peek().start) - 1;
        } else if (mayHaveTriples) {
            if (group.parts.empty() || group.parts.back().kind != Kind::Triples)
                group.parts.push_back({Kind::Triples});
            readTriples(group.parts.back().triples);
            noteVariables(group.parts.back());
            mayHaveTriples = m_tokens.accept(".");
            continue;
        } else {
            m_tokens.failAtNext();
        }
        m_tokens.accept(".");
        mayHaveTriples = true;
    }
    noteVariables(group);
    return group;
}

Pattern Parser::readElement(const Pattern &group)
{
    countPart();
    if (m_tokens.accept("VALUES"))
        return readValues();
    Pattern element;
    if (m_tokens.accept("BIND")) {
        element.kind = Kind::Bind;
        m_tokens.expect("(");
        element.assignment.expression = readExpression();
        m_tokens.expect("AS");
        const SparqlToken &name = m_tokens.peek();
        const Variable variable = element.assignment.variable = readVariable();
        if (std::ranges::any_of(group.parts, [&](const Pattern &part) { return part.inScope.contains(variable); }))
            m_tokens.fail(name, Tr::tr("?%1 has a value already, so AS needs another name.").arg(name.text.mid(1)));
        m_tokens.expect(")");
        return element;
    }
    if (m_tokens.accept("OPTIONAL")) {
        element.kind = Kind::Optional;
    } else if (m_tokens.accept("MINUS")) {
        element.kind = Kind::Minus;
    } else if (m_tokens.accept("GRAPH")) {
        element.kind = Kind::Graph;
        element.graph = m_tokens.isAtIri() ? constant(m_tokens.readConstant()) : Node{true, readVariable()};
        m_query.namesGraphs = true;
    } else {
        element.kind = Kind::Union;
    }
    do
        element.parts.push_back(readGroup());
    while (element.kind == Kind::Union && m_tokens.accept("UNION"));
    // These filters see the row that the optional part extends (18.2.2.6).
    if (element.kind == Kind::Optional)
        element.filters = std::exchange(element.parts.front().filters, {});
    return element;
}

Pattern Parser::readValues()
{
    Pattern values{Kind::Values};
    const bool hasBrackets = m_tokens.accept("(");
    if (!hasBrackets)
        values.columns.push_back(readVariable());
    while (hasBrackets && !m_tokens.accept(")"))
        values.columns.push_back(readVariable());
    m_tokens.expect("{");
    while (!m_tokens.accept("}")) {
        auto &row = values.rows.emplace_back();
        if (hasBrackets)
            m_tokens.expect("(");
        while (row.size() < values.columns.size())
            row.push_back(m_tokens.accept("UNDEF") ? std::nullopt
                                                   : std::optional(constant(m_tokens.readConstant()).index));
        if (hasBrackets)
            m_tokens.expect(")");
    }
    return values;
}

void Parser::noteVariables(Pattern &pattern) const
{
    const auto addCertain = [&](const Node &node) {
        if (node.isVariable && !m_query.variableNames[node.index].empty())
            pattern.certain.insert(node.index);
    };
    switch (pattern.kind) {
    case Kind::Triples:
        for (const TriplePattern &triple : pattern.triples)
            std::ranges::for_each(std::array{triple.subject, triple.predicate, triple.object}, addCertain);
        break;
    case Kind::Group:
        for (bool isLeading = true; const Pattern &part : pattern.parts) {
            isLeading = isLeading && part.isJoined();
            addAll(pattern.certain, part.certain);
            if (isLeading)
                addAll(pattern.leading, part.certain);
        }
        break;
    case Kind::Graph:
        addCertain(pattern.graph);
        addAll(pattern.certain, pattern.parts.front().certain);
        break;
    case Kind::Union:
        pattern.certain = pattern.parts.front().certain;
        for (const Pattern &part : pattern.parts)
            std::erase_if(pattern.certain, [&](Variable variable) { return !part.certain.contains(variable); });
        break;
    case Kind::Values: pattern.inScope.insert(pattern.columns.begin(), pattern.columns.end()); break;
    case Kind::Select:
        pattern.inScope.insert(pattern.selection->projected.begin(), pattern.selection->projected.end());
        break;
    case Kind::Bind: pattern.inScope.insert(pattern.assignment.variable); break;
    case Kind::Optional: break;
    case Kind::Minus: return;
    }
    addAll(pattern.inScope, pattern.certain);
    for (const Pattern &part : pattern.parts)
        addAll(pattern.inScope, part.inScope);
}

void Parser::readTriples(std::vector<TriplePattern> &triples)
{
    const size_t countBefore = triples.size();
    const Node subject = readNode(triples);
    if (triples.size() == countBefore || isAtVerb())
        readProperties(subject, triples);
}

void Parser::readProperties(const Node &subject, std::vector<TriplePattern> &triples)
{
    for (bool hasMore = true; hasMore;) {
        Verb verb;
        if (m_tokens.peek().kind == TokenKind::Variable)
            verb = Node{true, readVariable()};
        else
            verb = m_allowsPaths ? readPath() : readLink();
        do
            addTriple(subject, verb, readNode(triples), triples);
        while (m_tokens.accept(","));
        hasMore = false;
        while (m_tokens.accept(";"))
            hasMore = isAtVerb();
    }
}

Node Parser::readNode(std::vector<TriplePattern> &triples)
{
    const QScopedValueRollback depth(m_depth);
    deepen();
    if (m_tokens.peek().kind == TokenKind::Variable)
        return {true, readVariable()};
    if (m_tokens.isAtBlankLabel())
        return readBlankLabel();
    if (m_tokens.accept("[")) {
        const Node blank{true, newVariable()};
        if (!m_tokens.peek().is("]"))
            readProperties(blank, triples);
        m_tokens.expect("]");
        return blank;
    }
    if (!m_tokens.accept("("))
        return constant(m_tokens.readConstant());

    const auto nextCell = [this] {
        return m_tokens.accept(")") ? constant(Term::iri(rdf("nil"))) : Node{true, newVariable()};
    };
    const Node head = nextCell();
    for (Node cell = head; cell.isVariable;) {
        const Node member = readNode(triples);
        const Node rest = nextCell();
        addTriple(cell, constant(Term::iri(rdf("first"))), member, triples);
        addTriple(cell, constant(Term::iri(rdf("rest"))), rest, triples);
        cell = rest;
    }
    return head;
}

Node Parser::readBlankLabel()
{
    const SparqlToken &label = m_tokens.take();
    if (!m_blankLabels.contains(label.text))
        m_blankLabels[label.text] = {newVariable(), m_basicPattern};
    const auto [variable, basicPattern] = m_blankLabels[label.text];
    if (basicPattern != m_basicPattern)
        m_tokens.fail(label, Tr::tr("%1 stands in two patterns. Use a variable.").arg(label.text));
    return {true, variable};
}

/// A plain path becomes triples, which may be matched in any order (18.2.2.4).
void Parser::addTriple(const Node &subject, const Verb &verb, const Node &object, std::vector<TriplePattern> &triples)
{
    countPart();
    const Path *path = std::get_if<Path>(&verb);
    if (!path) {
        triples.push_back({subject, std::get<Node>(verb), object});
    } else if (path->kind == Path::Kind::Link) {
        triples.push_back({subject, {false, path->property}, object});
    } else if (path->kind == Path::Kind::Inverse) {
        addTriple(object, path->parts.front(), subject, triples);
    } else if (path->kind == Path::Kind::Sequence) {
        for (Node from = subject; const Path &part : path->parts) {
            const Node to = &part == &path->parts.back() ? object : Node{true, newVariable()};
            addTriple(std::exchange(from, to), part, to, triples);
        }
    } else {
        triples.push_back({subject, {}, object, std::make_shared<Path>(*path)});
    }
}

void Parser::countPart()
{
    if (++m_partCount > mostParts)
        m_tokens.fail(m_tokens.peek(), Tr::tr("A query may have %Ln pattern(s) at most.", nullptr, mostParts));
}

bool Parser::isAtVerb() const
{
    const SparqlToken &token = m_tokens.peek();
    return token.kind == TokenKind::Variable || m_tokens.isAtIri() || token.isOneOf({"a", "^", "!", "("});
}

Path Parser::readPath()
{
    const QScopedValueRollback depth(m_depth);
    deepen();
    return readSeries("|", Path::Kind::Alternative, &Parser::readSequence);
}

Path Parser::readDirectedStep()
{
    return m_tokens.accept("^") ? Path{Path::Kind::Inverse, {readPathStep()}} : readPathStep();
}

Path Parser::readPathStep()
{
    Path step;
    if (m_tokens.accept("(")) {
        step = readPath();
        m_tokens.expect(")");
    } else {
        step = m_tokens.accept("!") ? readExcepted() : readLink();
    }
    if (!m_tokens.peek().isOneOf({"?", "*", "+"}) || m_tokens.isAtNumber())
        return step;
    if (m_tokens.accept("?"))
        return {Path::Kind::ZeroOrOne, {std::move(step)}};
    return {m_tokens.take().is("*") ? Path::Kind::ZeroOrMore : Path::Kind::OneOrMore, {std::move(step)}};
}

Path Parser::readExcepted()
{
    Path forward{Path::Kind::Except};
    Path backward{Path::Kind::Except};
    const bool hasBrackets = m_tokens.accept("(");
    if (!hasBrackets || !m_tokens.peek().is(")")) {
        do {
            Path &set = m_tokens.accept("^") ? backward : forward;
            set.parts.push_back(readLink());
        } while (hasBrackets && m_tokens.accept("|"));
    }
    if (hasBrackets)
        m_tokens.expect(")");
    if (backward.parts.empty())
        return forward;
    const Path inverse{Path::Kind::Inverse, {std::move(backward)}};
    return forward.parts.empty() ? inverse : Path{Path::Kind::Alternative, {std::move(forward), inverse}};
}

Path Parser::readLink()
{
    const bool isType = m_tokens.peek().text == u'a' && m_tokens.accept("a");
    return {.property = constant(Term::iri(isType ? rdf("type") : m_tokens.readIri())).index};
}

} // namespace sowl::sparql
