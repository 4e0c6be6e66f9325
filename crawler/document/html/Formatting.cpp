// The list of active formatting elements (HTML, 13.2.4.3), and the adoption agency algorithm.
#include "crawler/document/html/TreeBuilder.h"

namespace sowl::html {
namespace {

constexpr size_t none = SIZE_MAX;

} // namespace

bool TreeBuilder::isOpenOrMarker(Formatting &entry) const
{
    if (entry.node == noNode || (entry.depth < m_open.size() && m_open[entry.depth].node == entry.node))
        return true;
    entry.depth = m_open.find(entry.node);
    return entry.depth > 0;
}

NodeId TreeBuilder::copyOf(NodeId element)
{
    // Copies share their attributes, but whoever reads the tree meets each.
    constexpr size_t bytesOfNode = 128;
    ++m_copyCost;
    for (const Tree::Attribute &attribute : m_tree.attributesOf(element))
        m_copyCost += 1 + (attribute.name.size + attribute.value.size) / bytesOfNode;
    return m_tree.copy(element);
}

void TreeBuilder::reopenClosedFormatting()
{
    size_t first = m_formatting.size() - 1;
    while (first > 0 && !isOpenOrMarker(m_formatting[first - 1]))
        --first;
    for (Formatting &entry : std::span(m_formatting).subspan(first)) {
        entry.node = copyOf(entry.node);
        entry.depth = m_open.size();
        m_tree.move(entry.node, placeIn(m_open.top()));
        m_open.push({entry.node, entry.tag});
    }
}

void TreeBuilder::clearFormattingToMarker()
{
    while (!m_formatting.empty() && m_formatting.back().node != noNode)
        m_formatting.pop_back();
    if (!m_formatting.empty())
        m_formatting.pop_back();
}

/// After the last marker.
size_t TreeBuilder::findFormatting(Tag tag) const
{
    for (size_t index = m_formatting.size(); index-- > 0 && m_formatting[index].node != noNode;) {
        if (m_formatting[index].tag == tag)
            return index;
    }
    return none;
}

size_t TreeBuilder::findFormatting(NodeId node) const
{
    for (size_t index = m_formatting.size(); index-- > 0;) {
        if (m_formatting[index].node == node)
            return index;
    }
    return none;
}

size_t TreeBuilder::digestOf(Formatting &entry)
{
    if (entry.digest != 0)
        return entry.digest;
    const std::hash<std::string_view> hash;
    entry.digest = 1;
    for (const Tree::Attribute &attribute : m_tree.attributesOf(entry.node))
        entry.digest += (hash(m_tree.view(attribute.name)) | 1) * (hash(m_tree.view(attribute.value)) | 1)
                        + hash(m_tree.view(attribute.name));
    return entry.digest;
}

void TreeBuilder::openFormatting(Token &token)
{
    if (const size_t entry = token.tag == "a"_tag ? findFormatting(token.tag) : none; entry != none) {
        const NodeId link = m_formatting[entry].node;
        closeFormatting(token);
        if (const size_t left = findFormatting(link); left != none)
            m_formatting.erase(m_formatting.begin() + ptrdiff_t(left));
        if (const size_t left = m_open.find(link))
            m_open.erase(left);
    }
    reopenFormatting();
    if (token.tag == "nobr"_tag && m_open.find(token.tag, defaultScope)) {
        closeFormatting(token);
        reopenFormatting();
    }
    open(token);
    Formatting added{m_open.top(), m_open.size() - 1};
    // The list keeps at most three that are alike.
    constexpr size_t mostAlike = 3;
    for (size_t index = m_formatting.size(), alike = 0; index-- > 0 && m_formatting[index].node != noNode;) {
        if (m_formatting[index].tag == token.tag && digestOf(m_formatting[index]) == digestOf(added)
            && ++alike == mostAlike) {
            m_formatting.erase(m_formatting.begin() + ptrdiff_t(index));
            break;
        }
    }
    m_formatting.push_back(added);
}

void TreeBuilder::closeFormatting(const Token &token)
{
    if (m_open.top().tag == token.tag) {
        const size_t entry = findFormatting(m_open.top().node);
        if (entry == none)
            return m_open.pop();
        if (entry + 1 == m_formatting.size()) {
            m_formatting.pop_back();
            return m_open.pop();
        }
    }
    constexpr int mostRounds = 8;
    for (int round = 0; round < mostRounds; ++round) {
        const size_t entry = findFormatting(token.tag);
        if (entry == none)
            return closeAnyOther(token);
        const size_t element = m_open.find(m_formatting[entry].node);
        if (element > 0 && !m_open.find(m_formatting[entry].node, defaultScope))
            return;
        size_t block = element + 1;
        while (element > 0 && block < m_open.size() && !specialTags.has(m_open[block].tag))
            ++block;
        if (element == 0 || block == m_open.size()) {
            m_open.popThrough(element == 0 ? m_open.size() : element);
            m_formatting.erase(m_formatting.begin() + ptrdiff_t(entry));
            return;
        }
        adopt(entry, element, block);
    }
}

/// Takes the open element at `block` out of the one at `element`, and puts a copy of that around its children.
void TreeBuilder::adopt(size_t entry, size_t element, size_t block)
{
    constexpr int mostCopies = 3;
    Formatting wrapper = m_formatting[entry];
    const NodeId oldId = m_open[block].node;
    const NodeId blockNode = m_tree.wrapChildren(oldId, copyOf(wrapper.node));
    wrapper.node = oldId;
    m_open.setNode(block, blockNode);
    m_form = m_form == oldId ? blockNode : m_form;

    NodeId last = blockNode;
    NodeId bookmark = noNode; // The wrapper's entry goes after this one's.
    for (size_t index = block - 1, count = 1; index > element; --index, ++count) {
        const size_t between = findFormatting(m_open[index].node);
        if (between == none || count > mostCopies) {
            if (between != none)
                m_formatting.erase(m_formatting.begin() + ptrdiff_t(between));
            m_open.erase(index);
            --block;
            continue;
        }
        const NodeId copy = m_formatting[between].node = copyOf(m_open[index].node);
        m_open.setNode(index, copy);
        bookmark = last == blockNode ? copy : bookmark;
        m_tree.move(std::exchange(last, copy), {copy});
    }
    m_tree.move(last, placeIn(m_open[element - 1]));

    entry = findFormatting(m_open[element].node);
    m_formatting.erase(m_formatting.begin() + ptrdiff_t(entry));
    m_formatting.insert(m_formatting.begin() + ptrdiff_t(bookmark == noNode ? entry : findFormatting(bookmark) + 1),
                        wrapper);
    m_open.insert(block + 1, {wrapper.node, wrapper.tag});
    m_open.erase(element);
}

} // namespace sowl::html
