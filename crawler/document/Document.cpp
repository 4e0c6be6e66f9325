#include "crawler/document/Document.h"

#include "crawler/base/Reason.h"

#include <cassert>
#include <unordered_set>

namespace sowl {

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

Error tooDeep(size_t mostNesting)
{
    return {Tr::tr("the page nests more than %1 elements (--max-nesting)").arg(mostNesting), 0, reason::nesting};
}

namespace {

/// Beyond so many bytes, growing costs less than room that may never be used.
constexpr size_t mostForeseen = 1 << 20;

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

uint64_t Document::marksOfAttribute(std::string_view name, std::string_view value)
{
    uint64_t marks = markOf(Feature::Attribute, name);
    if (equalIgnoringCase(name, "id")) {
        marks |= markOf(Feature::Id, value);
    } else if (equalIgnoringCase(name, "class")) {
        for (std::string_view word = takeWord(value); !word.empty(); word = takeWord(value))
            marks |= markOf(Feature::Class, word);
    }
    return marks;
}

void Document::begin(size_t expectedBytes)
{
    const size_t nodes = std::min(expectedBytes, mostForeseen) / 16;
    m_nodes.reserve(nodes);
    m_marks.reserve(nodes);
    m_attributes.reserve(nodes / 2);
    m_nodes.emplace_back();
    m_marks.emplace_back();
}

NodeId Document::findMarks(NodeId begin, NodeId end, uint64_t marks) const
{
    const auto hasAll = [marks](uint64_t own) { return (~own & marks) == 0; };
    return NodeId(std::find_if(m_marks.begin() + begin, m_marks.begin() + end, hasAll) - m_marks.begin());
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

NodeId Document::formInSource(NodeId node) const
{
    const uint32_t place = m_nodes[node].content.start;
    const auto after = std::ranges::upper_bound(m_forms, place, {}, &Slice::start);
    if (after == m_forms.begin() || place >= after[-1].start + after[-1].size)
        return noNode;
    for (const NodeId form : elementsNamed("form")) {
        if (m_nodes[form].content.start == after[-1].start)
            return form;
    }
    return noNode;
}

std::vector<NodeId> Document::elementsNamed(std::string_view tag) const
{
    const uint64_t mark = markOf(Feature::Tag, tag);
    std::vector<NodeId> elements;
    for (NodeId node = 1; (node = findMarks(node, size(), mark)) < size(); ++node) {
        if (is(node, tag))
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
    m_document.m_characters.reserve(std::min(expectedBytes, mostForeseen));
    m_document.begin(expectedBytes);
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
    Name &recent = m_recentNames[Document::roughHash(name) >> 24];
    // With a predicate the comparison is inlined, which for a few letters is faster than memcmp.
    if (!std::ranges::equal(m_document.view(recent.slice), name, std::equal_to<>()))
        recent = {store(name), isBlockTag(name), isUnreadTag(name)};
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
    m_document.m_marks.back() |= Document::marksOfAttribute(name, value);
}

void DocumentBuilder::shareAttributesOf(NodeId earlier)
{
    m_document.m_nodes.back().firstAttribute = m_document.m_nodes[earlier].firstAttribute;
    m_document.m_nodes.back().attributeCount = m_document.attributeCount(earlier);
    m_document.m_marks.back() |= m_document.m_marks[earlier];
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
