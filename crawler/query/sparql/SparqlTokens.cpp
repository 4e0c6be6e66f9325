#include "crawler/query/sparql/SparqlTokens.h"

#include <QRegularExpression>

namespace sowl {
namespace {

using Kind = SparqlToken::Kind;

/// Its groups are the kinds of token, in their order.
const QRegularExpression &tokenPattern()
{
    static const QString letter = R"([A-Za-z0-9_\x{B7}\x{C0}-\x{EFFFF}])";
    static const QString local = R"((?:%1|[-:]|%[0-9A-Fa-f]{2}|\\[-_~.!$&'()*+,;=/?#@%]))";
    static const QRegularExpression pattern(
        QStringList{
            R"((#[^\r\n]*+))",
            R"(("""(?:[^"\\]++|\\.|"(?!""))*+"""|'''(?:[^'\\]++|\\.|'(?!''))*+''')"
            R"(|"(?:[^"\\\r\n]++|\\.)*+"|'(?:[^'\\\r\n]++|\\.)*+'))",
            R"((<[^<>"{}|^`\x00-\x20]*+>))",
            "([?$]" + letter + "++)",
            R"(((?:\d++(?:\.\d++|\.(?=[eE][-+]?\d))?|\.\d++)(?:[eE][-+]?\d++)?))",
            R"((@[A-Za-z]++(?:-++[A-Za-z0-9]++)*+))",
            "((?:" + letter + "(?:" + letter + "|[-.])*+)?:(?:(?![-.])(?:\\.*+" + local.arg(letter) + ")++)?)",
            "([A-Za-z]" + letter + "*+)",
            R"((&&|\|\||[<>!]=|\^\^|\S))",
        }
            .join(u'|'),
        QRegularExpression::DotMatchesEverythingOption);
    return pattern;
}

/// Follows the brackets, to tell an expression from a path, a list or a row of VALUES.
class Nesting
{
public:
    bool isInExpression() const { return m_levels.back() == Level::Expression; }

    void pass(const SparqlToken &token)
    {
        Level &level = m_levels.back();
        if (token.isOneOf({"(", "{"})) {
            const Level inner = token.is("(") && level != Level::Pattern ? Level::Expression : Level::Pattern;
            if (level == Level::Constraint)
                level = Level::Pattern;
            m_levels.push_back(inner);
        } else if (token.isOneOf({")", "}"}) && m_levels.size() > 1) {
            m_levels.pop_back();
        } else if (level == Level::Pattern && token.isOneOf({"FILTER", "BIND"})) {
            level = Level::Constraint;
        } else if (level == Level::Pattern && token.is("SELECT")) {
            level = Level::Clauses;
        }
    }

private:
    /// A constraint is a pattern between FILTER or BIND and its bracket.
    enum class Level { Clauses, Pattern, Constraint, Expression };

    std::vector<Level> m_levels{Level::Clauses};
};

} // namespace

bool SparqlToken::is(const char *spelling) const
{
    return (kind == Kind::Word || kind == Kind::Symbol)
           && text.compare(QLatin1String(spelling), Qt::CaseInsensitive) == 0;
}

bool SparqlToken::isOneOf(std::initializer_list<const char *> spellings) const
{
    return std::ranges::any_of(spellings, [this](const char *spelling) { return is(spelling); });
}

std::vector<SparqlToken> sparqlTokensOf(const QString &query)
{
    std::vector<SparqlToken> tokens;
    Nesting nesting;
    bool followsOperand = false; // Then a `<` compares.
    // After the first match, an iterator does not check the whole text's encoding again.
    for (auto matches = tokenPattern().globalMatch(query); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        SparqlToken token{Kind(match.lastCapturedIndex() - 1), match.capturedStart(), match.captured()};
        // `?a<1&&?b>2` holds no IRI.
        if (token.kind == Kind::Iri && nesting.isInExpression() && followsOperand) {
            token = {Kind::Symbol, token.start, token.text.startsWith("<=") ? "<=" : "<"};
            matches = tokenPattern().globalMatch(query, token.end());
        }
        if (token.kind != Kind::Comment)
            followsOperand =
                (token.kind != Kind::Word && token.kind != Kind::Symbol) || token.isOneOf({")", "}", "true", "false"});
        nesting.pass(token);
        tokens.push_back(std::move(token));
    }
    return tokens;
}

} // namespace sowl
