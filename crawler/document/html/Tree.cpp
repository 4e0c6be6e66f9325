#include "crawler/document/html/Tree.h"

#include "crawler/base/Encoding.h"
#include "crawler/document/html/Arrangement.h"

#include <cstring>
#include <unordered_set>

namespace sowl::html {
namespace {

using Kind = Document::Kind;

void unifyLineEnds(std::string &text)
{
    size_t kept = text.find('\r');
    for (size_t at = kept; at < text.size();) {
        if (text[++at] != '\n')
            text[kept++] = '\n';
        const size_t end = std::min(text.find('\r', at), text.size());
        std::memmove(&text[kept], &text[at], end - at);
        kept += end - at;
        at = end;
    }
    text.resize(std::min(kept, text.size()));
}

std::string withNulMarked(std::string_view text)
{
    std::string marked;
    for (const char &c : text)
        marked += c == 0 ? Tree::nul : std::string_view(&c, 1);
    return marked;
}

struct TagFacts
{
    uint64_t mark = 0;
    bool breaksLine = false;
    bool isUnread = false;
};

const std::array<TagFacts, mostTags> factsOfTags = [] {
    std::array<TagFacts, mostTags> all;
    for (size_t index = 0; index < mostTags; ++index) {
        const std::string_view name = nameOf(Tag(index));
        all[index] = {Document::markOf(Document::Feature::Tag, name), isBlockTag(name), isUnreadTag(name)};
    }
    return all;
}();

} // namespace

Tree::Tree(std::string page) : m_hasNul(page.find('\0') != page.npos)
{
    unifyLineEnds(page);
    if (m_hasNul)
        page = withNulMarked(page);
    m_pageSize = page.size();
    m_addedStart = m_pageSize + padding;
    page.resize(m_addedStart);
    m_document.m_characters = std::move(page);
    m_document.begin(m_pageSize);
}

Tree::Slice Tree::store(std::string_view text)
{
    const Slice slice{uint32_t(m_addedStart + m_added.size()), uint32_t(text.size())};
    m_added += text;
    return slice;
}

Tree::Slice Tree::replace(Slice slice, std::string_view text)
{
    if (text.size() > slice.size || slice.start >= m_addedStart)
        return store(text);
    std::memmove(page() + slice.start, text.data(), text.size());
    return {slice.start, uint32_t(text.size())};
}

std::span<Tree::Attribute> Tree::attributesOf(NodeId node)
{
    const Document::Node &element = m_document.m_nodes[node];
    return std::span(attributes()).subspan(element.firstAttribute, element.attributeCount);
}

std::optional<std::string_view> Tree::attribute(NodeId node, std::string_view name)
{
    for (const Attribute &attribute : attributesOf(node)) {
        if (view(attribute.name) == name)
            return view(attribute.value);
    }
    return {};
}

inline NodeId Tree::add(Place place, Kind kind, Slice content, uint64_t marks)
{
    const NodeId id = NodeId(m_document.m_marks.size());
    m_document.m_marks.push_back(marks);
    // Filled in place: a copy of a node that was just written field by field stalls the processor.
    Document::Node &node = m_document.m_nodes.emplace_back();
    node.kind = kind;
    node.content = content;
    node.parent = place.parent;
    m_lastText = noNode;
    if (place.table != noNode)
        move(id, place);
    return id;
}

NodeId Tree::addElement(Place place, const Element &element, bool isForeign)
{
    const TagFacts &facts = factsOfTags[size_t(element.tag)];
    const uint64_t mark =
        element.tag == ":other"_tag ? Document::markOf(Document::Feature::Tag, view(element.name)) : facts.mark;
    const NodeId id = add(place, Kind::Element, element.name, element.marks | mark);
    Document::Node &node = m_document.m_nodes.back();
    node.breaksLine = facts.breaksLine;
    node.unread = facts.isUnread;
    node.foreign = isForeign;
    node.firstAttribute = element.firstAttribute;
    node.attributeCount = element.attributeCount;
    m_needsArranging |= "template selectedcontent"_tags.has(element.tag);
    return id;
}

void Tree::addText(Place place, Slice text)
{
    // A longer one is joined at the end, since copying it for each piece could take quadratic time.
    constexpr size_t longestCopied = 256;
    if (text.size == 0)
        return;
    if (m_lastText != noNode && parent(m_lastText) == place.parent && place.table == noNode) {
        Slice &last = m_document.m_nodes[m_lastText].content;
        if (last.start + last.size == text.start) {
            last.size += text.size;
            return;
        }
        if (last.size <= longestCopied) {
            last = store(std::string(view(last)).append(view(text)));
            return;
        }
        m_needsArranging = true;
    }
    const NodeId id = add(place, Kind::Text, text, 0);
    m_lastText = place.table == noNode ? id : noNode;
}

void Tree::addComment(Place place, Slice text)
{
    add(place, Kind::Comment, text, 0);
}

NodeId Tree::copy(NodeId element)
{
    const NodeId id = add({}, Kind::Element, {}, m_document.m_marks[element]);
    m_document.m_nodes[id] = m_document.m_nodes[element];
    m_document.m_nodes[id].parent = noNode;
    return id;
}

void Tree::move(NodeId node, Place place)
{
    m_document.m_nodes[node].parent = place.parent;
    m_lastText = noNode;
    if (node + 1 == size() && place.table == noNode && place.parent < node)
        return;
    m_needsArranging = true;
    // Just before the node with that id, and after all that was put there earlier.
    m_ranks[node] = uint64_t(place.table == noNode ? size() : place.table) << 32 | m_moves++;
}

NodeId Tree::wrapChildren(NodeId element, NodeId wrapper)
{
    const NodeId id = copy(element);
    m_document.m_nodes[element] = m_document.m_nodes[wrapper];
    m_document.m_marks[element] = m_document.m_marks[wrapper];
    move(element, {id});
    return id;
}

void Tree::mergeAttributes(NodeId node, const Element &from)
{
    const auto added = std::span(attributes()).subspan(from.firstAttribute, from.attributeCount);
    std::ranges::copy(added, std::back_inserter(m_merged[node]));
    m_document.m_marks[node] |= from.marks;
}

void Tree::beginForm(NodeId form)
{
    const uint32_t start = m_document.m_nodes[form].content.start;
    m_document.m_forms.push_back({start, uint32_t(m_pageSize) - start});
}

void Tree::endForm(Slice endTagName)
{
    Slice &form = m_document.m_forms.back();
    form.size = endTagName.start - form.start;
}

void Tree::applyMergedAttributes()
{
    for (auto &[id, all] : m_merged) {
        const auto own = attributesOf(id);
        all.insert(all.begin(), own.begin(), own.end());
        std::unordered_set<std::string_view> names;
        Document::Node &node = m_document.m_nodes[id];
        node.firstAttribute = uint32_t(attributes().size());
        std::ranges::copy_if(all, std::back_inserter(attributes()),
                             [&](const Attribute &one) { return names.insert(view(one.name)).second; });
        node.attributeCount = uint32_t(names.size());
    }
}

/// Tells each node of its end and its siblings. False if they are not in the document's order.
bool Tree::linkNodes()
{
    const std::span nodes(m_document.m_nodes);
    const auto size = NodeId(nodes.size());
    for (NodeId id = 1; id < size; ++id) {
        Document::Node &node = nodes[id];
        NodeId previous = noNode;
        for (NodeId open = id - 1; open != node.parent; open = nodes[open].parent) {
            if (open == 0)
                return false;
            nodes[open].end = id;
            previous = open;
        }
        node.previousElement = noNode;
        node.elementIndex = node.elementCount = 0;
        if (previous != noNode) {
            const bool isElement = nodes[previous].kind == Kind::Element;
            node.previousElement = isElement ? previous : nodes[previous].previousElement;
            node.elementIndex = nodes[previous].elementIndex + (isElement ? 1 : 0);
        }
        nodes[node.parent].elementCount = node.elementIndex + (node.kind == Kind::Element ? 1 : 0);
    }
    for (NodeId open = size - 1; open != noNode; open = nodes[open].parent)
        nodes[open].end = size;
    return true;
}

std::optional<Document> Tree::finish(bool hasQuirks, bool keepsTemplates, size_t mostNodes) &&
{
    applyMergedAttributes();
    if ((m_needsArranging || !linkNodes()) && !(Arrangement(*this, keepsTemplates).apply(mostNodes) && linkNodes()))
        return {};
    std::string &characters = m_document.m_characters;
    characters += m_added;
    for (size_t at = 0; m_hasNul && (at = characters.find(nul, at)) != characters.npos;)
        replacementCharacter.copy(&characters[at], nul.size());
    m_document.m_quirks = hasQuirks;
    return std::move(m_document);
}

} // namespace sowl::html
