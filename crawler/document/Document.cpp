#include "crawler/document/Document.h"

#include "ontology/Ascii.h"

#include <unordered_set>

namespace sowl {
namespace {

bool isBlockTag(std::string_view tag)
{
    static const std::unordered_set<std::string_view> blocks{
        "address",    "article", "aside",  "blockquote", "body",    "br",    "caption",  "center",
        "dd",         "details", "dialog", "dir",        "div",     "dl",    "dt",       "fieldset",
        "figcaption", "figure",  "footer", "form",       "h1",      "h2",    "h3",       "h4",
        "h5",         "h6",      "head",   "header",     "hgroup",  "hr",    "html",     "legend",
        "li",         "listing", "main",   "menu",       "nav",     "ol",    "optgroup", "option",
        "p",          "pre",     "search", "section",    "summary", "table", "tbody",    "td",
        "tfoot",      "th",      "thead",  "title",      "tr",      "ul",    "xmp"};
    return blocks.contains(tag);
}

} // namespace

bool hasWord(std::string_view list, std::string_view word, bool ignoreCase)
{
    for (size_t start = 0; start < list.size();) {
        size_t end = start;
        while (end < list.size() && !isSpace(list[end]))
            ++end;
        const std::string_view candidate = list.substr(start, end - start);
        if (!candidate.empty() && (ignoreCase ? equalIgnoringCase(candidate, word) : candidate == word))
            return true;
        start = end + 1;
    }
    return false;
}

bool Document::isAscii() const
{
    return std::ranges::all_of(m_characters, sowl::isAscii);
}

NodeId Document::elementFrom(NodeId node) const
{
    while (node != noNode && !isElement(node))
        node = next(node);
    return node;
}

NodeId Document::closest(NodeId node, std::initializer_list<std::string_view> tags) const
{
    while (node != noNode && !(isElement(node) && isOneOf(name(node), tags)))
        node = parent(node);
    return node;
}

std::optional<uint32_t> Document::findAttribute(NodeId node, std::string_view name) const
{
    for (uint32_t index = 0; index < attributeCount(node); ++index) {
        if (equalIgnoringCase(attributeName(node, index), name))
            return index;
    }
    return {};
}

std::optional<std::string_view> Document::attribute(NodeId node, std::string_view name) const
{
    const auto index = findAttribute(node, name);
    return index ? std::optional(attributeValue(node, *index)) : std::nullopt;
}

bool Document::hasClass(NodeId node, std::string_view name) const
{
    const auto classes = attribute(node, "class");
    return classes && hasWord(*classes, name, m_quirks);
}

DocumentBuilder::DocumentBuilder(size_t expectedBytes)
{
    m_document.m_characters.reserve(expectedBytes);
    m_document.m_nodes.reserve(expectedBytes / 24);
    m_document.m_nodes.emplace_back();
    m_open.push_back({0});
}

Document::Slice DocumentBuilder::store(std::string_view text)
{
    const Document::Slice slice{uint32_t(m_document.m_characters.size()), uint32_t(text.size())};
    m_document.m_characters += text;
    return slice;
}

Document::Node &DocumentBuilder::append(Document::Kind kind, std::string_view content)
{
    const OpenElement &parent = m_open.back();
    return m_document.m_nodes.emplace_back(Document::Node{.kind = kind,
                                                          .content = store(content),
                                                          .parent = parent.node,
                                                          .end = nextId() + 1,
                                                          .previousElement = parent.lastElement,
                                                          .elementIndex = m_document.elementCount(parent.node),
                                                          .firstAttribute = uint32_t(m_document.m_attributes.size())});
}

void DocumentBuilder::openElement(std::string_view name, bool foreign)
{
    const NodeId id = nextId();
    Document::Node &node = append(Document::Kind::Element, name);
    node.foreign = foreign;
    node.breaksLine = isBlockTag(name);
    node.unread = name == "script" || name == "style" || name == "template";
    ++m_document.m_nodes[node.parent].elementCount;
    m_open.back().lastElement = id;
    m_open.push_back({id});
}

void DocumentBuilder::addAttribute(std::string_view name, std::string_view value)
{
    m_document.m_attributes.push_back({store(name), store(value)});
    ++m_document.m_nodes.back().attributeCount;
}

void DocumentBuilder::closeElement()
{
    m_document.m_nodes[m_open.back().node].end = nextId();
    m_open.pop_back();
}

void DocumentBuilder::addText(std::string_view text)
{
    Document::Node &last = m_document.m_nodes.back();
    if (last.kind == Document::Kind::Text && last.parent == m_open.back().node)
        last.content.size += store(text).size;
    else if (!text.empty())
        append(Document::Kind::Text, text);
}

void DocumentBuilder::addComment(std::string_view text)
{
    append(Document::Kind::Comment, text);
}

Document DocumentBuilder::finish(bool quirks)
{
    while (!m_open.empty())
        closeElement();
    m_document.m_quirks = quirks;
    return std::move(m_document);
}

} // namespace sowl
