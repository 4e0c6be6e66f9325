#include "crawler/document/JsonTree.h"

#include "crawler/base/Reason.h"
#include "crawler/document/MendedJson.h"
#include "crawler/document/Text.h"
#include "ontology/ByteScan.h"
#include "ontology/FromChars.h"
#include "ontology/TextScan.h"
#include "ontology/Utf8.h"
#include "ontology/jsonld/Value.h"

#include <nlohmann/json.hpp>

namespace sowl {
namespace {

/// RFC 8259. Numbers keep their spelling.
class JsonReader
{
public:
    JsonReader(std::string_view whole, size_t mostNesting, int64_t linesBefore)
        : builder(whole.size()), m_whole(whole), m_mostNesting(mostNesting), m_linesBefore(linesBefore)
    {
    }

    /// One value, which lies within the whole text.
    Failure read(std::string_view part)
    {
        m_rest = part;
        skipPrefix(m_rest, "\uFEFF");
        if (readValues() && (skipSpace(), m_rest.empty()))
            return {};
        if (m_open.size() >= m_mostNesting)
            return tooDeep(m_mostNesting);
        const auto fault = size_t(m_rest.data() - m_whole.data());
        const QString line = QString::number(m_linesBefore + std::ranges::count(m_whole.substr(0, fault), '\n') + 1);
        return Error{m_rest.empty() ? Tr::tr("the JSON ends too early, on line %1").arg(line)
                                    : Tr::tr("the JSON is malformed on line %1, at “%2”")
                                          .arg(line, toQt(m_whole.substr(fault, 80)).section(u'\n', 0, 0).left(20)),
                     0, reason::unreadable};
    }

    DocumentBuilder builder;

private:
    void skipSpace()
    {
        takeWhile(m_rest, [](char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; });
    }
    bool take(char mark)
    {
        const bool isThere = m_rest.starts_with(mark);
        m_rest.remove_prefix(isThere ? 1 : 0);
        return isThere;
    }
    bool takeMark(char mark) { return skipSpace(), take(mark); }
    bool isInObject() const { return !m_open.empty() && m_open.back() == '}'; }

    bool readValues()
    {
        for (;;) {
            const size_t depth = m_open.size();
            if ((isInObject() && !(takeMark('"') && takeString(m_key, m_keyBuffer) && takeMark(':')))
                || depth >= m_mostNesting || !readValue())
                return false;
            const bool hasOpened = m_open.size() > depth;
            if (hasOpened && (skipSpace(), !m_rest.starts_with(m_open.back())))
                continue;
            for (; !m_open.empty() && takeMark(m_open.back()); m_open.pop_back())
                builder.closeElement();
            if (m_open.empty())
                return true;
            if (!take(','))
                return false;
        }
    }

    void open(std::string_view name, bool isTyped)
    {
        builder.openPlainElement(name, true, isTyped);
        if (isInObject())
            builder.addAttribute("key", m_key);
    }

    bool addScalar(std::string_view name, std::string_view text, bool isTyped)
    {
        open(name, isTyped);
        builder.addText(text);
        builder.closeElement();
        return true;
    }

    /// Of a container, only its start.
    bool readValue()
    {
        if (std::string_view text; takeMark('"'))
            return takeString(text, m_buffer) && addScalar("string", text, false);
        if (const bool isObject = take('{'); isObject || take('[')) {
            open(isObject ? "object" : "array", false);
            m_open += isObject ? '}' : ']';
            return true;
        }
        if (skipPrefix(m_rest, "null"))
            return addScalar("null", {}, false);
        if (const bool isTrue = skipPrefix(m_rest, "true"); isTrue || skipPrefix(m_rest, "false"))
            return addScalar("boolean", isTrue ? "true" : "false", true);
        const char *const start = m_rest.data();
        if (!takeNumber())
            return false;
        const std::string_view number(start, m_rest.data());
        return addScalar("number", number == "-0" ? "0" : number, true);
    }

    bool takeNumber()
    {
        const auto takeDigits = [this] { return !takeWhile(m_rest, isDigit).empty(); };
        take('-');
        if (!(take('0') || takeDigits()) || (take('.') && !takeDigits()))
            return false;
        if (!take('e') && !take('E'))
            return true;
        std::ignore = take('+') || take('-');
        return takeDigits();
    }

    /// After its opening quote. `text` points into `buffer` if it had escapes.
    bool takeString(std::string_view &text, std::string &buffer)
    {
        for (buffer.clear();;) {
            text = m_rest.substr(0, findByte(m_rest, [](auto c) { return (c == '"') | (c == '\\') | (c < ' '); }));
            m_rest.remove_prefix(text.size());
            if (take('"')) {
                text = buffer.empty() ? text : buffer.append(text);
                return true;
            }
            if (!take('\\') || !takeEscape(buffer.append(text)))
                return false;
        }
    }

    std::optional<char16_t> takeUnit()
    {
        constexpr size_t digits = 4;
        const auto unit =
            m_rest.size() > digits && m_rest.front() == 'u' ? fromChars(m_rest.substr(1, digits), 16) : std::nullopt;
        m_rest.remove_prefix(unit ? digits + 1 : 0);
        return unit;
    }

    bool takeEscape(std::string &text)
    {
        constexpr std::string_view spelled = "\"\\/bfnrt";
        constexpr std::string_view meant = "\"\\/\b\f\n\r\t";
        if (const size_t index = m_rest.empty() ? spelled.npos : spelled.find(m_rest.front()); index != spelled.npos) {
            text += meant[index];
            return take(spelled[index]);
        }
        const std::optional<char16_t> first = takeUnit();
        if (!first || QChar::isLowSurrogate(*first))
            return false;
        const auto second = QChar::isHighSurrogate(*first) && take('\\') ? takeUnit() : std::nullopt;
        if (QChar::isHighSurrogate(*first) && !(second && QChar::isLowSurrogate(*second)))
            return false;
        text += utf8Of(second ? QChar::surrogateToUcs4(*first, *second) : char32_t(*first));
        return true;
    }

    const std::string_view m_whole;
    const size_t m_mostNesting;
    const int64_t m_linesBefore;
    std::string_view m_rest;
    std::string m_open; ///< What closes each open container.
    std::string_view m_key;
    std::string m_keyBuffer;
    std::string m_buffer;
};

} // namespace

bool hasSeveralValues(std::string_view text)
{
    text = trimmed(text);
    const size_t end = text.find('\n');
    return end != text.npos && isJson(text.substr(0, end));
}

Result<Document> parseJsonTree(std::string_view text, size_t mostNesting, bool isLines, int64_t linesBefore)
{
    isLines = isLines || hasSeveralValues(text);
    JsonReader reader(text, mostNesting, linesBefore);
    if (!isLines) {
        if (Failure failure = reader.read(text))
            return *failure;
        return reader.builder.finish(false);
    }
    reader.builder.openPlainElement("array", true);
    for (const std::string_view written : piecesOf(text, [](char c) { return c == '\n'; })) {
        const std::string_view line = trimmed(written);
        if (Failure failure = line.empty() ? Failure() : reader.read(line))
            return *failure;
    }
    return reader.builder.finish(false);
}

Result<Document> parseJsonDocument(std::string_view text, size_t mostNesting, bool isLines, int64_t linesBefore)
{
    Result<Document> tree = parseJsonTree(text, mostNesting, isLines, linesBefore);
    if (tree)
        return tree;
    const auto [json, hadHalfCharacter, hadStrayComma] = mendJson(text);
    if (hadStrayComma)
        return tree;
    const bool isLoneRecord =
        isLines && (trimmed(json).starts_with('{') || trimmed(text).find_first_of("\r\n") == text.npos);
    Result<Document> mended = parseJsonTree(isLoneRecord ? '[' + json + ']' : json, mostNesting);
    return mended ? std::move(mended) : std::move(tree);
}

bool isJson(std::string_view text)
{
    return nlohmann::json::accept(text);
}

bool isJsonLinesType(std::string_view type)
{
    return isOneOf(type, {"application/jsonl", "application/x-jsonl", "application/jsonlines",
                          "application/x-jsonlines", "application/ndjson", "application/x-ndjson"});
}

std::string jsonTextOf(const Document &document, NodeId value)
{
    std::string text;
    std::vector<NodeId> open;
    for (NodeId node = value; node < document.end(value) || !open.empty();) {
        if (!open.empty() && node >= document.end(open.back())) {
            text += document.is(open.back(), "array") ? ']' : '}';
            open.pop_back();
            continue;
        }
        if (node != value && document.elementIndex(node) > 0)
            text += ',';
        if (node != value && document.attributeCount(node) > 0)
            text += jsonld::jsonString(document.attributeValue(node, 0)) + ':';
        const std::string_view type = document.name(node);
        if (isJsonContainer(document, node)) {
            text += type == "array" ? '[' : '{';
            open.push_back(node++);
            continue;
        }
        if (type == "string")
            text += jsonld::jsonString(scalarOf(document, node));
        else
            text += type == "null" ? type : scalarOf(document, node);
        node = document.end(node);
    }
    return text;
}

} // namespace sowl
