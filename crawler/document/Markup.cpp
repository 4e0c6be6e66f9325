#include "crawler/document/Collect.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/MarkupEscaping.h"

namespace sowl {
namespace {

/// HTML's algorithm for serialising a fragment.
class MarkupCollector
{
public:
    /// That algorithm loses carriage returns and the first line break of a `pre`, unless it `isExact`.
    explicit MarkupCollector(const Document &document, bool isExact = false) : m_document(document), m_isExact(isExact)
    {
    }

    void text(std::string_view text, NodeId node)
    {
        const NodeId parent = m_document.parent(node);
        if (!m_document.isForeign(parent)
            && isOneOf(m_document.name(parent),
                       {"script", "style", "xmp", "iframe", "noembed", "noframes", "plaintext"}))
            result += text;
        else
            escape(text, false);
    }
    bool open(const Document &document, NodeId node)
    {
        result.append("<").append(document.name(node));
        for (uint32_t index = 0; index < document.attributeCount(node); ++index) {
            result.append(" ").append(document.attributeName(node, index)).append("=\"");
            escape(document.attributeValue(node, index), true);
            result += '"';
        }
        result += '>';
        if (m_isExact && isOneOf(document.name(node), {"pre", "textarea", "listing"}))
            result += '\n';
        return true;
    }
    void close(const Document &document, NodeId node)
    {
        if (document.isForeign(node)
            || !isOneOf(document.name(node), {"area", "base", "br", "col", "embed", "frame", "hr", "img", "input",
                                              "link", "meta", "param", "source", "track", "wbr"}))
            result.append("</").append(document.name(node)).append(">");
    }
    void omit(const Document & /*document*/, NodeId /*node*/) {}
    void comment(std::string_view text) { result.append("<!--").append(text).append("-->"); }

    std::string result;

private:
    void escape(std::string_view text, bool inAttribute)
    {
        constexpr std::string_view noBreakSpace = "\u00A0";
        std::string special = inAttribute ? "&\"" : "&<>";
        if (m_isExact)
            special += "<>\r";
        for (size_t at = text.find(noBreakSpace); at != text.npos; at = text.find(noBreakSpace)) {
            appendEscaped(result, text.substr(0, at), special);
            result += "&nbsp;";
            text.remove_prefix(at + noBreakSpace.size());
        }
        appendEscaped(result, text, special);
    }

    const Document &m_document;
    bool m_isExact;
};

} // namespace

std::string innerHtmlOf(const Document &document, const Item &item, const Items &except)
{
    if (!item.isNode() && !item.isRun())
        return textOf(document, item);
    return std::string(trimmed(collect(document, item, except, MarkupCollector(document))));
}

std::string htmlOfPage(const Document &document)
{
    return (document.hasQuirks() ? "" : "<!DOCTYPE html>\n")
           + collect(document, {}, {}, MarkupCollector(document, true));
}

} // namespace sowl
