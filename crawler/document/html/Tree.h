#pragma once

#include "crawler/document/Document.h"
#include "crawler/document/html/Tags.h"

#include <unordered_map>

namespace sowl::html {

/// A `Document` while it is parsed. Its names and texts point into the page, and its nodes stand in the order in which
/// they were made. On most pages that is the document's order, and then nothing is copied.
class Tree
{
public:
    using Slice = Document::Slice;
    using Attribute = Document::Attribute;

    /// So that a scan may read past the page's end, and stops there.
    static constexpr size_t padding = 16;
    /// Stands for NUL in the page, and becomes U+FFFD where it stays.
    static constexpr std::string_view nul = "\xFF\xFF\xFF";

    /// What an element is made of. Its copies share the attributes.
    struct Element
    {
        Tag tag{};
        Slice name;
        uint32_t firstAttribute = 0;
        uint32_t attributeCount = 0;
        uint64_t marks = 0; ///< Of the attributes.
    };

    /// A node goes last in `parent`, or else before the table that it has been put out of.
    struct Place
    {
        NodeId parent = 0;
        NodeId table = noNode;
    };

    /// Line ends become `\n`.
    explicit Tree(std::string page);

    char *page() { return m_document.m_characters.data(); }
    size_t pageSize() const { return m_pageSize; }
    bool hasNul() const { return m_hasNul; }
    std::string_view view(Slice slice) const
    {
        return slice.start < m_addedStart ? m_document.view(slice)
                                          : std::string_view(m_added.data() + (slice.start - m_addedStart), slice.size);
    }
    /// Puts `text` in the place of `slice`, or behind the page if it is longer.
    Slice replace(Slice slice, std::string_view text);
    Slice store(std::string_view text);
    std::vector<Attribute> &attributes() { return m_document.m_attributes; }
    std::span<Attribute> attributesOf(NodeId node);
    std::optional<std::string_view> attribute(NodeId node, std::string_view name);
    std::string_view name(NodeId node) const { return view(m_document.m_nodes[node].content); }
    NodeId parent(NodeId node) const { return m_document.parent(node); }
    NodeId size() const { return m_document.size(); }

    NodeId addElement(Place place, const Element &element, bool isForeign);
    void addText(Place place, Slice text);
    void addComment(Place place, Slice text);
    /// Of an element, without its children, and in no place yet.
    NodeId copy(NodeId element);
    /// With `noNode` for a parent, it is removed.
    void move(NodeId node, Place place);
    /// Gives the children of `element` to a copy of `wrapper`, which becomes its only child. For speed, the copy takes
    /// the element's id; the element's new id is returned, and it has no place yet.
    NodeId wrapChildren(NodeId element, NodeId wrapper);
    /// Adds those that `node` lacks, as a second `<body>` does.
    void mergeAttributes(NodeId node, const Element &from);

    /// The parser takes the controls between these two calls to belong to `form`.
    void beginForm(NodeId form);
    void endForm(Slice endTagName);

    /// Nothing if that would take more than `mostNodes`.
    std::optional<Document> finish(bool hasQuirks, bool keepsTemplates, size_t mostNodes) &&;

private:
    class Arrangement;

    NodeId add(Place place, Document::Kind kind, Slice content, uint64_t marks);
    void applyMergedAttributes();
    bool linkNodes();

    Document m_document;
    size_t m_pageSize = 0;
    size_t m_addedStart = 0;
    std::string m_added;
    bool m_hasNul = false;
    NodeId m_lastText = noNode; ///< If nothing has been put anywhere since.
    bool m_needsArranging = false;
    /// What orders a node among its siblings, for those that were not just appended when they were made.
    std::unordered_map<NodeId, uint64_t> m_ranks;
    uint32_t m_moves = 0;
    std::unordered_map<NodeId, std::vector<Attribute>> m_merged;
};

} // namespace sowl::html
