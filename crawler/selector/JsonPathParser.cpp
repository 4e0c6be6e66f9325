#include "crawler/selector/JsonPath.h"

#include "crawler/document/JsonTree.h"
#include "ontology/FromChars.h"
#include "ontology/TextScan.h"

namespace sowl::jsonpath {
namespace {

using Kind = Expression::Kind;

constexpr int deepestNesting = 32;
constexpr int64_t greatestInteger = (int64_t(1) << 53) - 1;

Expression made(Kind kind, Expression operand)
{
    Expression result{kind};
    result.operands.push_back(std::move(operand));
    return result;
}

bool isSingular(const Query &query)
{
    return std::ranges::all_of(query.segments, [](const Segment &segment) {
        const Pick::Kind kind = segment.picks.front().kind;
        return !segment.descends && segment.picks.size() == 1
               && (kind == Pick::Kind::Name || kind == Pick::Kind::Index);
    });
}

bool givesValue(const Expression &expression)
{
    return contains(std::array{Kind::Literal, Kind::Length, Kind::Count, Kind::Value}, expression.kind);
}

class Parser
{
public:
    explicit Parser(std::string_view text) : m_rest(text) {}

    Result<Query> parseAll()
    {
        Query query;
        const bool hasRoot = (next() == '$' || next() == '@') && !isNameCharacter(next(1));
        if (hasRoot)
            m_rest.remove_prefix(1);
        else if (next() != '.' && next() != '[')
            query.segments.push_back({false, {shorthand()}});
        addSegments(query);
        if (!m_rest.empty())
            refuseRest();
        if (m_failure)
            return *m_failure;
        return query;
    }

private:
    char next(size_t ahead = 0) const { return ahead < m_rest.size() ? m_rest[ahead] : '\0'; }

    void skipBlanks() { m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\r\n"), m_rest.size())); }

    bool take(std::string_view token)
    {
        skipBlanks();
        return skipPrefix(m_rest, token);
    }

    void require(std::string_view token)
    {
        if (take(token))
            return;
        if (m_rest.empty())
            refuse(Tr::tr("“%1” is missing at the end").arg(toQt(token)));
        refuseRest();
    }

    /// Only the first cause counts, and nothing is read after it.
    void refuse(const QString &cause)
    {
        m_failure = m_failure.value_or(Error{cause});
        m_rest = {};
    }

    void refuseRest()
    {
        if (m_rest.empty())
            return refuse(Tr::tr("it ends too early"));
        const QString rest = toQt(m_rest).left(20);
        if (m_rest.starts_with("=~"))
            refuse(Tr::tr("“=~” is not JSONPath; write search(@.name, 'pattern')"));
        else if (next() == '=')
            refuse(Tr::tr("“%1” is not expected there; compare with ==").arg(rest));
        else
            refuse(Tr::tr("“%1” is not expected there; write a text in quotes, and an unusual name as ['name']")
                       .arg(rest));
    }

    static bool isNameCharacter(char c)
    {
        return isLetter(c) || isDigit(c) || !isAscii(c) || c == '_' || c == '-' || c == '@' || c == '$';
    }

    Pick shorthand()
    {
        if (skipPrefix(m_rest, "*"))
            return {Pick::Kind::Wildcard};
        const std::string_view name = takeWhile(m_rest, isNameCharacter);
        if (name.empty())
            refuseRest();
        return {Pick::Kind::Name, std::string(name)};
    }

    void addSegments(Query &query)
    {
        for (skipBlanks(); next() == '.' || next() == '['; skipBlanks()) {
            Segment segment{skipPrefix(m_rest, "..")};
            if (!segment.descends)
                skipPrefix(m_rest, ".");
            if (skipPrefix(m_rest, "[")) {
                do
                    segment.picks.push_back(bracketed());
                while (take(","));
                require("]");
            } else {
                segment.picks.push_back(shorthand());
            }
            query.segments.push_back(std::move(segment));
        }
    }

    Pick bracketed()
    {
        if (take("*"))
            return {Pick::Kind::Wildcard};
        if (next() == '"' || next() == '\'')
            return {Pick::Kind::Name, string()};
        if (take("?")) {
            Pick pick{Pick::Kind::Filter};
            pick.filter.push_back(asTest(alternatives()));
            return pick;
        }
        Pick pick{.kind = Pick::Kind::Index, .start = integer()};
        if (take(":")) {
            pick.kind = Pick::Kind::Slice;
            pick.end = integer();
            pick.step = take(":") ? integer().value_or(1) : 1;
        } else if (!pick.start) {
            refuseRest();
        }
        return pick;
    }

    std::optional<int64_t> integer()
    {
        skipBlanks();
        const std::string_view digits = takeWhile(m_rest, [](char c) { return isDigit(c) || c == '-'; });
        if (digits.empty())
            return {};
        const int64_t value = fromChars<int64_t>(digits).value_or(0);
        if (std::to_string(value) != digits || value > greatestInteger || value < -greatestInteger)
            refuse(Tr::tr("“%1” is no index").arg(toQt(digits)));
        return value;
    }

    /// Respells it as a string of JSON, which has the same escapes.
    std::string string()
    {
        const char quote = next();
        std::string json = "\"";
        for (m_rest.remove_prefix(1); !m_rest.empty() && next() != quote; m_rest.remove_prefix(1)) {
            if (next() == '\\' && m_rest.size() > 1) {
                m_rest.remove_prefix(1);
                json += next() == '\'' ? "" : "\\";
            } else if (next() == '"') {
                json += '\\';
            }
            json += next();
        }
        require({&quote, 1});
        const Result<Document> tree = parseJsonTree(json + '"', 1);
        if (!tree)
            refuse(Tr::tr("a text holds a line break or an unknown escape; write a backslash twice"));
        return tree ? std::string(scalarOf(*tree, 1)) : std::string();
    }

    Expression asTest(Expression expression)
    {
        if (givesValue(expression))
            refuse(Tr::tr("a value is no test; compare it with another"));
        return expression;
    }

    Expression asValue(Expression expression)
    {
        if (expression.kind == Kind::Query && !isSingular(expression.query))
            refuse(Tr::tr("a path that may find several values is used as one; put it in value() or count(), or "
                          "filter it"));
        else if (expression.kind != Kind::Query && !givesValue(expression))
            refuse(Tr::tr("a test is used as a value"));
        return expression;
    }

    Expression series(Kind kind, std::string_view joint, Expression (Parser::*part)())
    {
        Expression first = (this->*part)();
        if (!take(joint))
            return first;
        Expression result = made(kind, asTest(std::move(first)));
        do
            result.operands.push_back(asTest((this->*part)()));
        while (take(joint));
        return result;
    }

    Expression alternatives()
    {
        if (++m_depth > deepestNesting)
            refuse(Tr::tr("it nests too deeply"));
        Expression result = series(Kind::Or, "||", &Parser::conjunction);
        --m_depth;
        return result;
    }

    Expression conjunction() { return series(Kind::And, "&&", &Parser::comparison); }

    Expression comparison()
    {
        if (take("!"))
            return made(Kind::Not, asTest(operand()));
        Expression left = operand();
        using enum Expression::Kind;
        static constexpr std::pair<std::string_view, Kind> signs[] = {
            {"==", Equal}, {"!=", Equal}, {"<=", LessOrEqual}, {">=", LessOrEqual}, {"<", Less}, {">", Less}};
        for (const auto &[sign, kind] : signs) {
            if (!take(sign))
                continue;
            Expression result = made(kind, asValue(std::move(left)));
            result.operands.push_back(asValue(operand()));
            if (sign.front() == '>')
                std::swap(result.operands[0], result.operands[1]);
            return sign == "!=" ? made(Kind::Not, std::move(result)) : std::move(result);
        }
        return left;
    }

    Expression operand()
    {
        if (take("(")) {
            // In parentheses even a path is a test, and no value.
            Expression inner = made(Kind::And, asTest(alternatives()));
            require(")");
            return inner;
        }
        if (next() == '@' || next() == '$') {
            Expression path{.kind = Kind::Query, .query = {next() == '@'}};
            m_rest.remove_prefix(1);
            addSegments(path.query);
            return path;
        }
        if (next() == '"' || next() == '\'')
            return {.kind = Kind::Literal, .type = "string", .text = string()};
        const std::string_view before = m_rest;
        const std::string word(takeWhile(
            m_rest, [](char c) { return isLetter(c) || isDigit(c) || contains(std::string_view("_+-."), c); }));
        if (!word.empty() && skipPrefix(m_rest, "("))
            return call(word);
        if (!isJson(word)) {
            m_rest = before;
            refuseRest();
        }
        if (word == "null")
            return {.kind = Kind::Literal, .type = "null"};
        return {.kind = Kind::Literal, .type = isOneOf(word, {"true", "false"}) ? "boolean" : "number", .text = word};
    }

    Expression call(const std::string &name)
    {
        static const std::map<std::string, Kind> functions{{"length", Kind::Length},
                                                           {"count", Kind::Count},
                                                           {"value", Kind::Value},
                                                           {"match", Kind::Match},
                                                           {"search", Kind::Search}};
        const auto found = functions.find(name);
        if (found == functions.end()) {
            refuse(Tr::tr("“%1” is none of the functions length, count, value, match and search").arg(toQt(name)));
            return {Kind::Or};
        }
        const Kind kind = found->second;
        const bool takesNodes = kind == Kind::Count || kind == Kind::Value;
        Expression result = made(kind, takesNodes ? alternatives() : asValue(alternatives()));
        if (takesNodes && result.operands[0].kind != Kind::Query)
            refuse(Tr::tr("%1() takes a path").arg(toQt(name)));
        if (kind == Kind::Match || kind == Kind::Search) {
            require(",");
            const Expression &regexp = result.operands.emplace_back(asValue(alternatives()));
            if (regexp.type == "string") {
                if (auto pattern = patternOf(regexp.text, kind == Kind::Match))
                    result.pattern = *pattern;
                else
                    refuse(pattern.error().message);
            }
        }
        require(")");
        return result;
    }

    std::string_view m_rest;
    int m_depth = 0;
    Failure m_failure;
};

} // namespace

Result<Query> parse(std::string_view text)
{
    return Parser(text).parseAll();
}

Result<Pattern> patternOf(std::string_view regexp, bool mustMatchWhole)
{
    // ICU's dot leaves out more kinds of line end, and `&&` in its classes is an operator.
    std::string text;
    bool isInClass = false;
    for (size_t at = 0; at < regexp.size(); ++at) {
        const char c = regexp[at];
        isInClass = c == '[' || (isInClass && c != ']');
        if (c == '\\')
            text += regexp.substr(at++, 2);
        else if (c == '.' && !isInClass)
            text += "[^\\n\\r]";
        else
            text += c == '&' ? "\\&" : std::string(1, c);
    }
    auto pattern = Pattern::compile(text);
    return pattern && mustMatchWhole ? Pattern::compile("\\A(?:" + text + ")\\z") : pattern;
}

} // namespace sowl::jsonpath
