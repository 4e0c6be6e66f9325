#include "crawler/document/MendedJson.h"

#include "crawler/base/CharacterReferences.h"
#include "crawler/base/Strings.h"
#include "ontology/TextScan.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

constexpr size_t unicodeEscapeSize = 6;

bool startsWithHexEscape(std::string_view text, std::string_view mark, size_t digits)
{
    return text.starts_with(mark) && text.size() >= mark.size() + digits
           && std::ranges::all_of(text.substr(mark.size(), digits), isHexDigit);
}

enum class Half { None, First, Second };

Half halfAt(std::string_view text)
{
    if (!startsWithHexEscape(text, "\\u", 4) || toLower(text[2]) != 'd' || text[3] < '8')
        return Half::None;
    return toLower(text[3]) < 'c' ? Half::First : Half::Second;
}

bool isOpening(char c)
{
    return c == '{' || c == '[';
}

class Mender
{
public:
    explicit Mender(std::string_view text) : m_rest(text) { m_out.reserve(text.size()); }

    MendedJson mend()
    {
        while (!m_rest.empty()) {
            if (!(m_open.empty() && skipWrapper()) && !skipBlank() && !skipComment())
                copyToken();
        }
        return {m_topValues > 1 ? '[' + m_out + ']' : std::move(m_out), m_hadHalfCharacter, m_hadStrayComma};
    }

private:
    void copy(size_t size)
    {
        m_out += m_rest.substr(0, size);
        m_rest.remove_prefix(std::min(size, m_rest.size()));
    }

    /// What is skipped still parts two tokens, and its lines still count.
    void skip(size_t size)
    {
        m_out += ' ';
        m_out.append(size_t(std::ranges::count(m_rest.substr(0, size), '\n')), '\n');
        m_rest.remove_prefix(std::min(size, m_rest.size()));
    }

    bool skipWrapper()
    {
        std::string_view text = m_rest;
        if (text.starts_with("//"))
            text.remove_prefix(std::min(text.find_first_not_of(" \t", 2), text.size()));
        for (const std::string_view mark : {"<![CDATA[", "]]>", "-->", ";", "<!--"}) {
            // A comment that holds no JSON is skipped whole.
            if (text.starts_with(mark) && (mark != "<!--" || isWrapping(text.substr(mark.size())))) {
                skip(m_rest.size() - text.size() + mark.size());
                return true;
            }
        }
        return false;
    }

    static bool isWrapping(std::string_view inside)
    {
        const auto first = std::ranges::find_if_not(inside, isSpace);
        return first != inside.end() && (isOpening(*first) || *first == '/');
    }

    bool skipBlank()
    {
        for (const std::string_view blank : {"\u00A0", "\uFEFF", "\u200B"}) {
            if (m_rest.starts_with(blank)) {
                skip(blank.size());
                return true;
            }
        }
        if (!isSpace(m_rest.front()))
            return false;
        skip(1);
        return true;
    }

    bool skipComment()
    {
        if (m_rest.starts_with("//")) {
            skip(m_rest.find_first_of("\r\n"));
            return true;
        }
        const bool isOfHtml = m_rest.starts_with("<!--");
        if (!isOfHtml && !m_rest.starts_with("/*"))
            return false;
        const std::string_view close = isOfHtml ? "-->" : "*/";
        const size_t end = m_rest.find(close, 2);
        if (end == m_rest.npos)
            copy(m_rest.size());
        else
            skip(end + close.size());
        return true;
    }

    void copyToken()
    {
        const char c = m_rest.front();
        if (skipPrefix(m_rest, ",")) {
            ++m_commas;
            m_out += ' ';
            return;
        }
        const bool closes = c == '}' || c == ']';
        m_hadStrayComma |= m_commas > (closes || m_isFirstInside ? 0 : 1);
        if (!closes)
            writeCommas();
        m_commas = 0;
        if (isOpening(c)) {
            if (m_open.empty() && ++m_topValues > 1)
                m_out += ',';
            m_open += c;
        } else if (closes && !m_open.empty()) {
            m_open.pop_back();
        }
        m_isFirstInside = isOpening(c);
        if (c == '"')
            copyString();
        else if (skipPrefix(m_rest, "NaN"))
            m_out += "null";
        else if (skipPrefix(m_rest, "Infinity"))
            m_out += "\"INF\"";
        else if (skipPrefix(m_rest, "-Infinity"))
            m_out += "\"-INF\"";
        else
            copy(1);
    }

    /// A gap in an array is `null`, so that the later values keep their places.
    void writeCommas()
    {
        if (m_commas == 0 || (m_open.empty() && isOpening(m_rest.front())))
            return;
        m_out += m_isFirstInside ? "" : ",";
        for (size_t gap = m_isFirstInside ? 0 : 1; m_open.ends_with('[') && gap < m_commas; ++gap)
            m_out += "null,";
    }

    void copyString()
    {
        const std::string_view start = m_rest;
        copy(1);
        while (!m_rest.empty() && m_rest.front() != '"') {
            if (m_rest.front() == '\\')
                copyEscape();
            else
                copyCharacter();
        }
        copy(1);
        m_out.append(size_t(std::ranges::count(start.substr(0, start.size() - m_rest.size()), '\n')), '\n');
    }

    void copyCharacter()
    {
        const char c = m_rest.front();
        if (!isAscii(c) || c >= ' ')
            return copy(1);
        m_out += "\\u00" + QByteArray(1, c).toHex().toStdString();
        m_rest.remove_prefix(1);
    }

    void copyEscape()
    {
        const Half half = halfAt(m_rest);
        if (half == Half::First && halfAt(m_rest.substr(unicodeEscapeSize)) == Half::Second)
            return copy(2 * unicodeEscapeSize);
        if (half != Half::None) {
            m_out += "\uFFFD";
            m_rest.remove_prefix(unicodeEscapeSize);
            m_hadHalfCharacter = true;
            return;
        }
        if (m_rest.size() == 1 || contains(std::string_view("\"\\/bfnrt"), m_rest[1])
            || startsWithHexEscape(m_rest, "\\u", 4))
            return copy(2);
        // JavaScript's spelling.
        if (startsWithHexEscape(m_rest, "\\x", 2) && skipPrefix(m_rest, "\\x")) {
            m_out += "\\u00";
            return;
        }
        // It is meant in `AC\DC`, and needless in `Cook\'s`.
        size_t next = 1;
        m_out += QChar::isLetterOrNumber(nextCodePoint(m_rest, next)) ? "\\\\" : "";
        m_rest.remove_prefix(1);
    }

    std::string_view m_rest;
    std::string m_out;
    std::string m_open;  ///< The brackets that are not closed yet.
    size_t m_commas = 0; ///< Since the last token. What follows them decides how many are needed.
    bool m_isFirstInside = false;
    size_t m_topValues = 0;
    bool m_hadHalfCharacter = false;
    bool m_hadStrayComma = false;
};

} // namespace

MendedJson mendJson(std::string_view text)
{
    return Mender(text).mend();
}

bool namesJsonLd(std::string_view type)
{
    return equalIgnoringCase(trimmed(type.substr(0, type.find(';'))), "application/ld+json");
}

bool isJsonLdBlock(const Document &document, NodeId node)
{
    return document.is(node, "script") && namesJsonLd(document.attribute(node, "type").value_or(""));
}

MendedJson mendJsonLdBlock(std::string_view script)
{
    MendedJson block = contains(script, '"') ? mendJson(script) : mendJson(withReferencesResolvedOnce(script));
    if (trimmed(block.json).empty() && contains(script, '{'))
        block.json = script;
    return block;
}

} // namespace sowl
