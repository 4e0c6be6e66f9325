#include "crawler/document/Text.h"

#include "crawler/base/Spaces.h"
#include "crawler/document/DigitSeams.h"
#include "crawler/value/RaisedDigits.h"
#include "ontology/Ascii.h"
#include "ontology/MarkupEscaping.h"

namespace sowl {
namespace {

/// Shows `collector` the content of `item` in document order, and gives its `result`.
template<typename Collector>
auto collect(const Document &document, const Item &item, const Items &except, Collector collector)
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

class LineCollector
{
public:
    /// Without a document, the text is given whole, and its line breaks are meant.
    explicit LineCollector(const Document *document, char separator = ' ', HiddenParts hiddenParts = HiddenParts::Omit)
        : m_document(document), m_separator(separator), m_hiddenParts(hiddenParts)
    {
    }

    void text(std::string_view text, NodeId node = 0)
    {
        std::string &line = result.text;
        for (size_t at = 0; at < text.size();) {
            if (const size_t space = spaceAt(text, at)) {
                m_gap = m_gap ? m_gap : ' ';
                m_hasNewline |= text[at] == '\n' || text[at] == '\r' || text[at] == '\t';
                at += space;
                continue;
            }
            if (m_gap && !line.empty())
                line += m_gap;
            if (isDigit(text[at]) && !line.empty())
                at += joinDigits(text.substr(at), node);
            m_gap = 0;
            m_hasNewline = m_hasBreak = false;
            m_lastText = node;
            const size_t end = endOfWords(text, at);
            line += text.substr(at, end - at);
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
        if (document.breaksLine(node)) {
            m_gap = m_separator;
            m_hasBreak = true;
        }
    }
    void omit(const Document &document, NodeId node) { close(document, node); }
    void comment(std::string_view /*text*/) {}

    SeamedText result;

private:
    bool keepsNewlines(NodeId text) const
    {
        return !m_document || m_document->isForeign(m_document->parent(text))
               || m_document->closest(text, {"pre", "textarea"}) != noNode;
    }

    /// Keeps the digits that `text` starts with from passing for more of the number before. Gives how many it wrote.
    size_t joinDigits(std::string_view text, NodeId node)
    {
        std::string &line = result.text;
        // Room for a mark or a currency sign, and a space.
        constexpr size_t reach = 6;
        const std::string_view tail = std::string_view(line).substr(line.size() - std::min(line.size(), reach));
        const size_t last = tail.find_last_of("0123456789");
        if (last == tail.npos)
            return 0;
        const std::string_view between = tail.substr(last + 1);
        const bool isBroken = m_hasBreak || (m_hasNewline && keepsNewlines(node));
        const Edge edge = isBroken || node == m_lastText ? Edge::None : edgeBetween(*m_document, m_lastText, node);
        if (edge >= Edge::Raises && isOneOf(between, {"", " ", ".", ",", ". ", ", "})) {
            const std::string_view digits(text.begin(), std::ranges::find_if_not(text, isDigit));
            line += edge == Edge::Raises ? raised(digits) : lowered(digits);
            return digits.size();
        }
        const bool isTouching = between.empty();
        const bool isNext = isTouching || between == " ";
        // Most often two digits in an element of their own are cents.
        const bool isPair = text.size() >= 2 && isDigit(text[1]) && (text.size() == 2 || !isDigit(text[2]));
        // Unseen zeros that pad a number do not change it.
        if (isTouching && line.size() <= reach && line.find_first_not_of('0') == line.npos)
            return 0;
        if (edge == Edge::Apart && !m_gap && std::ranges::none_of(between, isLetter))
            line += ' ';
        if (isNext && (isBroken || edge != Edge::None))
            result.seams.push_back({line.size(), !isTouching || edge != Edge::Plain || isPair});
        return 0;
    }

    const Document *m_document;
    char m_separator;
    HiddenParts m_hiddenParts;
    NodeId m_lastText = 0;
    // What came since the last character that was written.
    char m_gap = 0;
    bool m_hasBreak = false;
    bool m_hasNewline = false;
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

std::string styleOf(const Document &document, NodeId element, std::string_view property)
{
    std::string_view rest = document.attribute(element, "style").value_or("");
    std::string_view found;
    bool isImportant = false;
    while (!rest.empty()) {
        const std::string_view declaration = rest.substr(0, rest.find(';'));
        rest.remove_prefix(std::min(declaration.size() + 1, rest.size()));
        const size_t colon = declaration.find(':');
        if (colon == declaration.npos || !equalIgnoringCase(trimmed(declaration.substr(0, colon)), property))
            continue;
        // The last declaration wins, unless an earlier one is "!important" and it is not.
        const std::string_view value = declaration.substr(colon + 1);
        const size_t mark = value.find('!');
        if (isImportant && mark == value.npos)
            continue;
        isImportant = mark != value.npos;
        found = trimmed(value.substr(0, mark));
    }
    return toLower(found);
}

bool isInputOfType(const Document &document, NodeId node, std::string_view type)
{
    return document.is(node, "input") && equalIgnoringCase(document.attribute(node, "type").value_or(""), type);
}

bool isHeading(const Document &document, NodeId node)
{
    return document.isElement(node) && isOneOf(document.name(node), {"h1", "h2", "h3", "h4", "h5", "h6"});
}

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
        if (isOneOf(document.name(node), {"title", "desc", "metadata"})
            || document.attribute(node, "display") == "none")
            return true;
    } else if (document.mayHave(node, hiddenMark) && document.attribute(node, "hidden")) {
        return true;
    }
    return document.mayHave(node, styleMark) && styleOf(document, node, "display") == "none";
}

SeamedText seamedTextOf(const Document &document, const Item &item, const Items &except, HiddenParts hiddenParts)
{
    if (item.kind == Item::Kind::Attribute)
        return {std::string(trimmed(document.attributeValue(item.node, item.index)))};
    if (!item.computed.empty())
        return seamedTextOf(item.computed);
    return collect(document, item, except, LineCollector(&document, ' ', hiddenParts));
}

SeamedText seamedTextOf(std::string_view text)
{
    LineCollector collector(nullptr);
    collector.text(text);
    return std::move(collector.result);
}

std::string textOf(const Document &document, const Item &item, const Items &except, HiddenParts hiddenParts)
{
    return seamedTextOf(document, item, except, hiddenParts).text;
}

std::vector<SeamedText> seamedLinesOf(const Document &document, const Item &item, const Items &except)
{
    const SeamedText whole = item.isNode() || item.isRun()
                                 ? collect(document, item, except, LineCollector(&document, '\n'))
                                 : SeamedText{textOf(document, item)};
    const std::string_view text = whole.text;
    std::vector<SeamedText> lines;
    auto seam = whole.seams.begin();
    for (size_t start = 0; start < text.size();) {
        const size_t end = std::min(text.find('\n', start), text.size());
        SeamedText line{std::string(trimmed(text.substr(start, end - start)))};
        for (; seam != whole.seams.end() && seam->at < end; ++seam) {
            if (seam->at > start)
                line.seams.push_back({seam->at - start, seam->isApart});
        }
        if (!line.text.empty())
            lines.push_back(std::move(line));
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

} // namespace sowl
