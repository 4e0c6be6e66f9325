#include "crawler/document/Document.h"

#include "ontology/TextScan.h"

#include <cassert>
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

/// Looks at three letters only, and ignores their case. The high bits are the best.
uint32_t roughHash(std::string_view name, uint32_t seed = 0)
{
    if (name.empty())
        return 0;
    const auto letter = [name](size_t at) { return uint32_t(static_cast<unsigned char>(name[at]) | 0x20U); };
    const uint32_t letters = letter(0) | letter(name.size() / 2) << 7 | letter(name.size() - 1) << 14;
    return (letters ^ uint32_t(name.size()) << 21 ^ seed << 28) * 0x9E3779B1U;
}

/// Gives the first word of `list`, and leaves there what follows it.
std::string_view takeWord(std::string_view &list)
{
    return takePiece(list, [](char c) { return isSpace(c); });
}

} // namespace

bool hasWord(std::string_view list, std::string_view word, bool ignoreCase)
{
    for (std::string_view candidate = takeWord(list); !candidate.empty(); candidate = takeWord(list)) {
        if (ignoreCase ? equalIgnoringCase(candidate, word) : candidate == word)
            return true;
    }
    return false;
}

uint64_t Document::markOf(Feature feature, std::string_view name)
{
    return uint64_t(1) << (roughHash(name, uint32_t(feature)) >> 26);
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

std::vector<NodeId> Document::elementsNamed(std::string_view tag) const
{
    const uint64_t mark = markOf(Feature::Tag, tag);
    std::vector<NodeId> elements;
    for (NodeId node = 1; node < size(); ++node) {
        if (mayHave(node, mark) && is(node, tag))
            elements.push_back(node);
    }
    return elements;
}

std::optional<uint32_t> Document::findAttribute(NodeId node, std::string_view name) const
{
    // In XML, two may differ only in case.
    std::optional<uint32_t> alike;
    for (uint32_t index = 0; index < attributeCount(node); ++index) {
        if (!equalIgnoringCase(attributeName(node, index), name))
            continue;
        if (!isForeign(node) || attributeName(node, index) == name)
            return index;
        alike = alike.value_or(index);
    }
    return alike;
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
    m_document.m_nodes.reserve(expectedBytes / 16);
    m_document.m_marks.reserve(expectedBytes / 16);
    m_document.m_attributes.reserve(expectedBytes / 32);
    m_document.m_nodes.emplace_back();
    m_document.m_marks.emplace_back();
    m_open.push_back({0});
}

Document::Slice DocumentBuilder::store(std::string_view text)
{
    const Document::Slice slice{uint32_t(m_document.m_characters.size()), uint32_t(text.size())};
    m_document.m_characters += text;
    return slice;
}

const DocumentBuilder::Name &DocumentBuilder::storeOnce(std::string_view name)
{
    Name &recent = m_recentNames[roughHash(name) >> 24];
    // With a predicate the comparison is inlined, which for a few letters is faster than memcmp.
    if (!std::ranges::equal(m_document.view(recent.slice), name, std::equal_to<>()))
        recent = {store(name), isBlockTag(name), isOneOf(name, {"script", "style", "template"})};
    return recent;
}

Document::Node &DocumentBuilder::append(Document::Kind kind, Document::Slice content, uint64_t marks)
{
    const OpenElement &parent = m_open.back();
    m_document.m_marks.push_back(marks);
    Document::Node &node = m_document.m_nodes.emplace_back();
    node.kind = kind;
    node.content = content;
    node.parent = parent.node;
    node.end = NodeId(m_document.m_marks.size());
    node.previousElement = parent.lastElement;
    node.elementIndex = m_document.elementCount(parent.node);
    node.firstAttribute = uint32_t(m_document.m_attributes.size());
    return node;
}

void DocumentBuilder::openElement(std::string_view name, bool foreign)
{
    const NodeId id = nextId();
    const Name &stored = storeOnce(name);
    Document::Node &node =
        append(Document::Kind::Element, stored.slice, Document::markOf(Document::Feature::Tag, name));
    node.foreign = foreign;
    node.breaksLine = stored.breaksLine;
    node.unread = stored.unread;
    ++m_document.m_nodes[node.parent].elementCount;
    m_open.back().lastElement = id;
    m_open.emplace_back().node = id;
}

void DocumentBuilder::openPlainElement(std::string_view name, bool breaksLine, bool isTyped)
{
    openElement(name, true);
    Document::Node &node = m_document.m_nodes.back();
    node.breaksLine = breaksLine;
    node.unread = false;
    node.typed = isTyped;
}

void DocumentBuilder::addAttribute(std::string_view name, std::string_view value)
{
    Document::Attribute &attribute = m_document.m_attributes.emplace_back();
    attribute.name = storeOnce(name).slice;
    attribute.value = store(value);
    ++m_document.m_nodes.back().attributeCount;

    uint64_t &marks = m_document.m_marks.back();
    marks |= Document::markOf(Document::Feature::Attribute, name);
    if (equalIgnoringCase(name, "id")) {
        marks |= Document::markOf(Document::Feature::Id, value);
    } else if (equalIgnoringCase(name, "class")) {
        for (std::string_view word = takeWord(value); !word.empty(); word = takeWord(value))
            marks |= Document::markOf(Document::Feature::Class, word);
    }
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
        append(Document::Kind::Text, store(text));
}

Document DocumentBuilder::finish(bool quirks)
{
    assert(!m_open.empty()); // Only this closes the root.
    while (!m_open.empty())
        closeElement();
    assert(m_document.end(0) == m_document.size() && m_document.m_marks.size() == m_document.size());
    m_document.m_quirks = quirks;
    return std::move(m_document);
}

} // namespace sowl
