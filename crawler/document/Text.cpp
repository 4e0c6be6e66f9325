#include "crawler/document/Text.h"

#include "crawler/document/Style.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

/// The bytes of the white space character at `at`, or 0.
inline size_t spaceAt(std::string_view text, size_t at)
{
    if (isAscii(text[at]))
        return isSpace(text[at]) ? 1 : 0;
    // The other spaces are U+0085, U+00A0, and some from U+1680 to U+3000.
    const bool mayBeSpace = text[at] == '\xC2' || (text[at] >= '\xE1' && text[at] <= '\xE3');
    size_t end = at;
    return mayBeSpace && QChar::isSpace(nextCodePoint(text, end)) ? end - at : 0;
}

class LineCollector
{
public:
    explicit LineCollector(char separator, HiddenParts hiddenParts = HiddenParts::Omit)
        : m_separator(separator), m_hiddenParts(hiddenParts)
    {
    }

    void text(std::string_view text, NodeId /*node*/ = 0)
    {
        for (size_t at = 0; at < text.size();) {
            if (const size_t space = spaceAt(text, at)) {
                m_gap = m_gap ? m_gap : ' ';
                at += space;
                continue;
            }
            if (m_gap && !result.empty())
                result += m_gap;
            m_gap = 0;
            // Words with one plain space between them are copied together.
            size_t end = at + 1;
            while (end < text.size()
                   && (!spaceAt(text, end) || (text[end] == ' ' && end + 1 < text.size() && !spaceAt(text, end + 1))))
                ++end;
            result += text.substr(at, end - at);
            at = end;
        }
    }
    bool open(const Document &document, NodeId node)
    {
        if (m_hiddenParts == HiddenParts::Omit && isHidden(document, node))
            return false;
        close(document, node);
        return !document.isUnread(node);
    }
    void close(const Document &document, NodeId node)
    {
        if (document.breaksLine(node))
            m_gap = m_separator;
    }
    void omit(const Document &document, NodeId node) { close(document, node); }
    void comment(std::string_view /*text*/) {}

    std::string result;

private:
    char m_separator;
    HiddenParts m_hiddenParts;
    char m_gap = 0;
};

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
        for (size_t at = 0; at < text.size(); ++at) {
            const char c = text[at];
            if (text.substr(at).starts_with("\u00A0")) {
                result += "&nbsp;";
                ++at;
            } else if (c == '&') {
                result += "&amp;";
            } else if (inAttribute && c == '"') {
                result += "&quot;";
            } else if (m_isExact && c == '\r') {
                result += "&#13;";
            } else if ((m_isExact || !inAttribute) && (c == '<' || c == '>')) {
                result += c == '<' ? "&lt;" : "&gt;";
            } else {
                result += c;
            }
        }
    }

    const Document &m_document;
    bool m_isExact;
};

template<typename Collector>
std::string collect(const Document &document, const Item &item, const Items &except, Collector collector)
{
    const bool isLeaf = item.isNode() && item.node != 0 && !document.isElement(item.node);
    if (isLeaf)
        collector.text(document.data(item.node), item.node);
    std::vector<NodeId> open;
    auto omitted = except.begin();
    NodeId omittedEnd = 0;
    const NodeId end = item.contentEnd(document);
    for (NodeId node = item.contentBegin(); node < end || !open.empty();) {
        if (!open.empty() && node >= document.end(open.back())) {
            collector.close(document, open.back());
            open.pop_back();
            continue;
        }
        for (; omitted != except.end() && omitted->node <= node; ++omitted)
            omittedEnd = std::max(omittedEnd, omitted->contentEnd(document));
        if (node < omittedEnd) {
            collector.omit(document, node);
        } else if (document.kind(node) == Document::Kind::Text) {
            collector.text(document.data(node).substr(node == item.node ? item.index : 0), node);
        } else if (!document.isElement(node)) {
            collector.comment(document.data(node));
        } else if (collector.open(document, node)) {
            open.push_back(node++);
            continue;
        }
        node = document.end(node);
    }
    return std::move(collector.result);
}

} // namespace

bool isHidden(const Document &document, NodeId node)
{
    static const uint64_t hiddenMark = Document::markOf(Document::Feature::Attribute, "hidden");
    static const uint64_t styleMark = Document::markOf(Document::Feature::Attribute, "style");
    if (!document.isElement(node))
        return false;
    if (document.isForeign(node)) {
        // In XML, no name has a meaning of its own.
        const NodeId html = document.firstElement(0);
        if (document.isForeign(html))
            return false;
        if (isOneOf(document.name(node), {"title", "desc"}))
            return true;
    } else if (document.mayHave(node, hiddenMark) && document.attribute(node, "hidden")) {
        return true;
    }
    return document.mayHave(node, styleMark) && styleOf(document, node, "display") == "none";
}

std::string textOf(const Document &document, const Item &item, const Items &except, HiddenParts hiddenParts)
{
    if (item.kind == Item::Kind::Attribute)
        return std::string(trimmed(document.attributeValue(item.node, item.index)));
    if (!item.computed.empty())
        return simplified(item.computed);
    return collect(document, item, except, LineCollector(' ', hiddenParts));
}

std::vector<std::string> linesOf(const Document &document, const Item &item, const Items &except)
{
    const std::string text =
        item.isNode() || item.isRun() ? collect(document, item, except, LineCollector('\n')) : textOf(document, item);
    std::vector<std::string> lines;
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find('\n', start), text.size());
        if (const auto line = trimmed(std::string_view(text).substr(start, end - start)); !line.empty())
            lines.emplace_back(line);
        start = end + 1;
    }
    return lines;
}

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

std::string_view trimmed(std::string_view text)
{
    while (const size_t space = text.empty() ? 0 : spaceAt(text, 0))
        text.remove_prefix(space);
    for (size_t at = text.size(); at-- > 0;) {
        if (const size_t space = spaceAt(text, at); space > 0 && at + space == text.size())
            text.remove_suffix(space);
        else if ((static_cast<unsigned char>(text[at]) & 0xC0U) != 0x80U)
            break;
    }
    return text;
}

std::string simplified(std::string_view text)
{
    LineCollector collector(' ');
    collector.text(text);
    return std::move(collector.result);
}

std::string folded(std::string_view text)
{
    if (std::ranges::all_of(text, isAscii))
        return toLower(text);
    return toQt(text).normalized(QString::NormalizationForm_C).toCaseFolded().toStdString();
}

std::string withoutUnseenMarks(std::string_view text)
{
    if (std::ranges::all_of(text, isAscii))
        return simplified(text);
    return simplified(toQt(text).removeIf([](QChar c) { return c.category() == QChar::Other_Format; }).toStdString());
}

} // namespace sowl
