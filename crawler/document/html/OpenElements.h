#pragma once

#include "crawler/document/html/Tree.h"

namespace sowl::html {

struct OpenElement
{
    NodeId node = noNode;
    Tag tag{};
    bool isSvg = false;
};

/// The stack of HTML, 13.2.4.2.
class OpenElements
{
public:
    size_t size() const { return m_elements.size(); }
    bool isEmpty() const { return m_elements.empty(); }
    const OpenElement &operator[](size_t index) const { return m_elements[index]; }
    const OpenElement &top() const { return m_elements.back(); }
    bool has(Tag tag) const { return m_counts[size_t(tag)] > 0; }

    void push(OpenElement element)
    {
        ++m_counts[size_t(element.tag)];
        m_elements.push_back(element);
    }
    void pop()
    {
        --m_counts[size_t(top().tag)];
        m_elements.pop_back();
    }
    void insert(size_t index, OpenElement element)
    {
        ++m_counts[size_t(element.tag)];
        m_elements.insert(m_elements.begin() + ptrdiff_t(index), element);
    }
    void erase(size_t index)
    {
        --m_counts[size_t(m_elements[index].tag)];
        m_elements.erase(m_elements.begin() + ptrdiff_t(index));
    }
    void setNode(size_t index, NodeId node) { m_elements[index].node = node; }

    /// Closes the element at `index`, and all in it.
    void popThrough(size_t index)
    {
        while (size() > index)
            pop();
    }
    void popWhile(TagSet tags)
    {
        while (tags.has(top().tag))
            pop();
    }
    void popUntil(TagSet tags)
    {
        while (!tags.has(top().tag))
            pop();
    }

    // These give 0, the place of `html`, if there is none.
    /// The innermost with one of these tags, unless it is outside one of `scope`.
    size_t find(TagSet tags, TagSet scope) const
    {
        size_t index = size() - 1;
        for (const TagSet ends = tags | scope; index > 0 && !ends.has(m_elements[index].tag);)
            --index;
        return tags.has(m_elements[index].tag) ? index : 0;
    }
    size_t find(Tag tag, TagSet scope) const { return has(tag) ? find(TagSet::of(tag), scope) : 0; }
    size_t find(NodeId node, TagSet scope = {}) const
    {
        size_t index = size() - 1;
        while (index > 0 && m_elements[index].node != node && !scope.has(m_elements[index].tag))
            --index;
        return m_elements[index].node == node ? index : 0;
    }

    /// Closes what `find` finds, and tells whether it did.
    bool close(auto wanted, TagSet scope)
    {
        const size_t index = find(wanted, scope);
        if (index > 0)
            popThrough(index);
        return index > 0;
    }

private:
    std::vector<OpenElement> m_elements;
    std::array<uint32_t, mostTags> m_counts{};
};

} // namespace sowl::html
