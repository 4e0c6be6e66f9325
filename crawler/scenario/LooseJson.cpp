#include "crawler/base/Json.h"
#include "crawler/base/Problem.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

constexpr int deepest = 200;

class Parser
{
public:
    explicit Parser(std::string_view text) : m_text(text) {}

    Result<ParsedJson> parse()
    {
        try {
            skipBlanks();
            m_parsed.lines.add({}, m_line);
            m_parsed.root = value({}, 0);
            skipBlanks();
            if (m_at < m_text.size())
                expected(Tr::tr("the end of the file"));
        } catch (const Error &error) {
            return error;
        }
        return std::move(m_parsed);
    }

private:
    char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }
    bool lookingAt(std::string_view text) const { return m_text.substr(m_at).starts_with(text); }

    bool take(char c)
    {
        skipBlanks();
        if (peek() != c)
            return false;
        ++m_at;
        return true;
    }

    [[noreturn]] void expected(const QString &what) const
    {
        if (m_at >= m_text.size())
            throw Error{Tr::tr("the file ends where %1 should be").arg(what), m_line};
        if (lookingAt("“") || lookingAt("”") || lookingAt("„") || lookingAt("‘") || lookingAt("’"))
            throw Error{Tr::tr("a typographic quotation mark stands where %1 should be; use \" instead").arg(what),
                        m_line};
        size_t end = m_at;
        for (int count = 0; count < 20 && end < m_text.size() && !isSpace(m_text[end]); ++count)
            nextCodePoint(m_text, end);
        throw Error{Tr::tr("%1 is missing before %2").arg(what, toQt(m_text.substr(m_at, end - m_at))), m_line};
    }

    void skipTo(size_t end)
    {
        for (; m_at < std::min(end, m_text.size()); ++m_at) {
            if (m_text[m_at] == '\n' || m_text[m_at] == '\r')
                ++m_line;
        }
    }

    void skipBlanks()
    {
        for (;;) {
            if (isSpace(peek())) {
                skipTo(m_at + 1);
            } else if (lookingAt("\u00A0")) { // Text that was copied from a web page is indented with these.
                m_at += 2;
            } else if (lookingAt("//")) {
                skipTo(m_text.find_first_of("\r\n", m_at));
            } else if (lookingAt("/*")) {
                const size_t end = m_text.find("*/", m_at + 2);
                if (end == std::string_view::npos)
                    throw Error{Tr::tr("a comment is not closed"), m_line};
                skipTo(end + 2);
            } else {
                return;
            }
        }
    }

    std::string_view word()
    {
        const size_t start = m_at;
        while (isLetter(peek()) || isDigit(peek()) || contains(std::string_view("-_$+."), peek())
               || (!isAscii(peek()) && !lookingAt("\xE2\x80") && !lookingAt("\u00A0")))
            ++m_at;
        return m_text.substr(start, m_at - start);
    }

    /// Respells the string as strict JSON, whose escapes the library reads.
    std::string string()
    {
        const char mark = m_text[m_at++];
        std::string strict = "\"";
        for (; peek() != mark; ++m_at) {
            if (m_at >= m_text.size() || peek() == '\n' || peek() == '\r')
                throw Error{Tr::tr("a text has no closing %1 on its line").arg(QLatin1Char(mark)), m_line};
            if (peek() != '\\') {
                if (peek() == '"' || peek() == '\t')
                    strict += '\\';
                strict += peek() == '\t' ? 't' : peek();
                continue;
            }
            ++m_at;
            if (!contains(std::string_view("\"'\\/bfnrtu"), peek()))
                throw Error{Tr::tr("\\%1 is no escape in JSON; write a backslash twice, as \\\\%1")
                                .arg(toQt(m_text.substr(m_at, 4)).left(1)),
                            m_line};
            strict += peek() == '\'' ? std::string("'") : std::string{'\\', peek()};
        }
        ++m_at;
        const Json parsed = Json::parse(strict + '"', nullptr, false);
        if (!parsed.is_string() || contains(parsed.get_ref<const std::string &>(), '\0'))
            throw Error{
                Tr::tr("the text %1 holds a broken \\u escape or a control character").arg(quote(strict.substr(1))),
                m_line};
        return parsed.get<std::string>();
    }

    Json object(const Path &path, int depth)
    {
        Json result = Json::object();
        while (!take('}')) {
            const bool quoted = peek() == '"' || peek() == '\'';
            std::string key = quoted ? string() : std::string(word());
            if (!quoted && key.empty())
                expected(Tr::tr("a key or }"));
            const Path child = childPath(path, key);
            if (!m_parsed.lines.add(child, m_line))
                throw Error{Tr::tr("the key %1 is given twice").arg(quote(key)), m_line};
            if (!take(':'))
                expected(Tr::tr("a colon"));
            // Inserting by key would search all earlier keys.
            result.get_ref<Json::object_t &>().emplace_back(std::move(key), value(child, depth + 1));
            if (!take(',') && peek() != '}')
                expected(Tr::tr("a comma or }"));
        }
        return result;
    }

    Json array(const Path &path, int depth)
    {
        Json result = Json::array();
        while (!take(']')) {
            const Path child = childPath(path, result.size());
            m_parsed.lines.add(child, m_line);
            result.push_back(value(child, depth + 1));
            if (!take(',') && peek() != ']')
                expected(Tr::tr("a comma or ]"));
        }
        return result;
    }

    Json value(const Path &path, int depth)
    {
        if (depth > deepest)
            throw Error{Tr::tr("values are nested more than %1 deep").arg(deepest), m_line};
        if (take('{'))
            return object(path, depth);
        if (take('['))
            return array(path, depth);
        if (peek() == '"' || peek() == '\'')
            return string();
        const std::string_view text = word();
        if (text.empty())
            expected(Tr::tr("a value"));
        Json result = Json::parse(text, nullptr, false);
        if (result.is_discarded())
            throw Error{Tr::tr("%1 needs quotation marks").arg(toQt(text)), m_line};
        if (result.is_number())
            m_parsed.numbers.emplace(path, text);
        return result;
    }

    std::string_view m_text;
    size_t m_at = 0;
    int m_line = 1;
    ParsedJson m_parsed;
};

} // namespace

Result<ParsedJson> parseLooseJson(std::string_view text)
{
    return Parser(text).parse();
}

} // namespace sowl
