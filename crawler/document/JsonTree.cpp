#include "crawler/document/JsonTree.h"

#include "crawler/base/Reason.h"
#include "crawler/document/MendedJson.h"
#include "crawler/document/Text.h"
#include "ontology/TextScan.h"
#include "ontology/jsonld/Value.h"

#include <nlohmann/json.hpp>

namespace sowl {
namespace {

class TreeMaker final : public nlohmann::json::json_sax_t
{
public:
    explicit TreeMaker(size_t mostNesting) : m_mostNesting(mostNesting) {}

    /// `part` lies within `whole`.
    Failure read(std::string_view part, std::string_view whole)
    {
        if (nlohmann::json::sax_parse(part, this))
            return {};
        if (m_depth > m_mostNesting)
            return Error{Tr::tr("the page nests more than %1 elements (--max-nesting)").arg(m_mostNesting), 0,
                         reason::nesting};
        const size_t fault = size_t(part.data() - whole.data()) + std::min(m_faultAt, part.size());
        const QString line = QString::number(std::ranges::count(whole.substr(0, fault), '\n') + 1);
        return Error{m_faultAt >= part.size()
                         ? Tr::tr("the JSON ends too early, on line %1").arg(line)
                         : Tr::tr("the JSON is malformed on line %1, at “%2”")
                               .arg(line, toQt(whole.substr(fault, 80)).section(u'\n', 0, 0).left(20)),
                     0, reason::unreadable};
    }

    bool null() override { return scalar("null", {}, false); }
    bool boolean(bool value) override { return scalar("boolean", value ? "true" : "false", true); }
    bool number_integer(int64_t value) override { return scalar("number", std::to_string(value), true); }
    bool number_unsigned(uint64_t value) override { return scalar("number", std::to_string(value), true); }
    bool number_float(double /*rounded*/, const std::string &written) override
    {
        // The library puts the C locale's decimal mark in.
        std::string text = written;
        std::ranges::replace(text, ',', '.');
        return scalar("number", text, true);
    }
    bool string(std::string &value) override { return scalar("string", value, false); }
    bool binary(binary_t & /*value*/) override { return false; }
    bool start_object(size_t /*size*/) override { return open("object", false); }
    bool start_array(size_t /*size*/) override { return open("array", false); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }
    bool key(std::string &name) override
    {
        m_key = name;
        return true;
    }
    bool parse_error(size_t read, const std::string & /*token*/, const nlohmann::json::exception & /*cause*/) override
    {
        m_faultAt = std::max<size_t>(read, 1) - 1;
        return false;
    }

    DocumentBuilder builder;

private:
    bool open(std::string_view name, bool isTyped)
    {
        builder.openPlainElement(name, true, isTyped);
        if (m_key)
            builder.addAttribute("key", *m_key);
        m_key.reset();
        return ++m_depth <= m_mostNesting;
    }

    bool close()
    {
        builder.closeElement();
        --m_depth;
        return true;
    }

    bool scalar(std::string_view name, std::string_view text, bool isTyped)
    {
        if (!open(name, isTyped))
            return false;
        builder.addText(text);
        return close();
    }

    std::optional<std::string> m_key;
    size_t m_mostNesting;
    size_t m_depth = 0;
    size_t m_faultAt = 0;
};

bool hasSeveralValues(std::string_view text)
{
    text = trimmed(text);
    const size_t end = text.find('\n');
    return end != text.npos && isJson(text.substr(0, end));
}

} // namespace

Result<Document> parseJsonTree(std::string_view text, size_t mostNesting, bool isLines)
{
    TreeMaker maker(mostNesting);
    if (!isLines && !hasSeveralValues(text)) {
        if (Failure failure = maker.read(text, text))
            return *failure;
        return maker.builder.finish(false);
    }
    maker.start_array(0);
    for (const std::string_view written : piecesOf(text, [](char c) { return c == '\n'; })) {
        const std::string_view line = trimmed(written);
        if (Failure failure = line.empty() ? Failure() : maker.read(line, text))
            return *failure;
    }
    return maker.builder.finish(false);
}

Result<Document> parseJsonDocument(std::string_view text, size_t mostNesting, bool isLines)
{
    Result<Document> tree = parseJsonTree(text, mostNesting, isLines);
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
