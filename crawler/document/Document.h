#pragma once

#include "ontology/Result.h"
#include "ontology/TextScan.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace sowl {

namespace html {
class Tree;
}

/// A node's place in document order. The document itself is 0.
using NodeId = uint32_t;
inline constexpr NodeId noNode = UINT32_MAX;

/// An immutable tree in one flat array: a node's descendants are the nodes from it up to `end(node)`.
class Document
{
public:
    enum class Kind : uint8_t { Root, Element, Text, Comment };
    enum class Feature : uint8_t { Tag, Attribute, Id, Class };

    NodeId size() const { return NodeId(m_nodes.size()); }
    size_t byteSize() const
    {
        return m_nodes.size() * (sizeof(Node) + sizeof(uint64_t)) + m_attributes.size() * sizeof(Attribute)
               + m_characters.size();
    }
    /// Whether the page lacks a modern doctype, which makes classes and ids ignore case.
    bool hasQuirks() const { return m_quirks; }

    Kind kind(NodeId node) const { return m_nodes[node].kind; }
    bool isElement(NodeId node) const { return kind(node) == Kind::Element; }
    bool is(NodeId node, std::string_view tag) const { return isElement(node) && name(node) == tag; }
    /// An element's tag, in lower case for HTML.
    std::string_view name(NodeId node) const { return view(m_nodes[node].content); }
    /// The characters of a text or comment.
    std::string_view data(NodeId node) const { return view(m_nodes[node].content); }
    /// Whether the element's edges separate words: a block, a cell or `br`.
    bool breaksLine(NodeId node) const { return m_nodes[node].breaksLine; }
    /// `script`, `style` or `template`.
    bool isUnread(NodeId node) const { return m_nodes[node].unread; }
    /// SVG or MathML.
    bool isForeign(NodeId node) const { return m_nodes[node].foreign; }
    /// Whether the element's text is a number, a date or a truth value as machines spell it, whatever the locale.
    bool isTyped(NodeId node) const { return m_nodes[node].typed; }

    NodeId parent(NodeId node) const { return m_nodes[node].parent; }
    NodeId end(NodeId node) const { return m_nodes[node].end; }
    NodeId firstChild(NodeId node) const { return node + 1 < end(node) ? node + 1 : noNode; }
    NodeId next(NodeId node) const { return node != 0 && end(node) < end(parent(node)) ? end(node) : noNode; }
    NodeId firstElement(NodeId node) const { return elementFrom(firstChild(node)); }
    NodeId nextElement(NodeId node) const { return elementFrom(next(node)); }
    NodeId previousElement(NodeId node) const { return m_nodes[node].previousElement; }
    /// `node` if it is an element, else the next sibling that is.
    NodeId elementFrom(NodeId node) const;
    /// `node` or its nearest ancestor with one of these tags.
    NodeId closest(NodeId node, std::initializer_list<std::string_view> tags) const;
    /// All elements with this tag.
    std::vector<NodeId> elementsNamed(std::string_view tag) const;
    /// How many sibling elements stand before the node.
    uint32_t elementIndex(NodeId node) const { return m_nodes[node].elementIndex; }
    uint32_t elementCount(NodeId parent) const { return m_nodes[parent].elementCount; }

    /// The form whose tags stand around the element in the page's source, which bad nesting hides from the tree.
    NodeId formInSource(NodeId node) const;

    uint32_t attributeCount(NodeId node) const { return m_nodes[node].attributeCount; }
    std::string_view attributeName(NodeId node, uint32_t index) const { return view(attributeAt(node, index).name); }
    std::string_view attributeValue(NodeId node, uint32_t index) const { return view(attributeAt(node, index).value); }
    /// Names ignore case.
    std::optional<uint32_t> findAttribute(NodeId node, std::string_view name) const;
    std::optional<std::string_view> attribute(NodeId node, std::string_view name) const;
    bool hasClass(NodeId node, std::string_view name) const;

    /// One bit, which is the same whatever the name's case, and which other names share.
    static uint64_t markOf(Feature feature, std::string_view name)
    {
        return uint64_t(1) << (roughHash(name, uint32_t(feature)) >> 26);
    }
    static uint64_t marksOfAttribute(std::string_view name, std::string_view value);
    /// False only if the node lacks a feature with one of these marks. It spares most comparisons of names.
    bool mayHave(NodeId node, uint64_t marks) const { return (m_marks[node] & marks) == marks; }
    /// The first node from `begin` on that `mayHave` them, or `end`.
    NodeId findMarks(NodeId begin, NodeId end, uint64_t marks) const;

private:
    friend class DocumentBuilder;
    friend class html::Tree;

    struct Slice
    {
        uint32_t start = 0;
        uint32_t size = 0;
    };
    struct Attribute
    {
        Slice name;
        Slice value;
    };
    struct Node
    {
        Kind kind = Kind::Root;
        bool breaksLine : 1 = false;
        bool unread : 1 = false;
        bool foreign : 1 = false;
        bool typed : 1 = false;
        Slice content;
        NodeId parent = noNode;
        NodeId end = 0;
        NodeId previousElement = noNode;
        uint32_t elementIndex = 0;
        uint32_t elementCount = 0;
        uint32_t firstAttribute = 0;
        uint32_t attributeCount = 0;
    };

    /// Looks at three letters only, and ignores their case. The high bits are the best.
    static uint32_t roughHash(std::string_view name, uint32_t seed = 0)
    {
        if (name.empty())
            return 0;
        const auto letter = [name](size_t at) { return uint32_t(static_cast<unsigned char>(name[at]) | 0x20U); };
        const uint32_t letters = letter(0) | letter(name.size() / 2) << 7 | letter(name.size() - 1) << 14;
        return (letters ^ uint32_t(name.size()) << 21 ^ seed << 28) * 0x9E3779B1U;
    }

    /// Adds the root, and makes room for the nodes of a text of this size.
    void begin(size_t expectedBytes);
    std::string_view view(Slice slice) const { return {m_characters.data() + slice.start, slice.size}; }
    const Attribute &attributeAt(NodeId node, uint32_t index) const
    {
        return m_attributes[m_nodes[node].firstAttribute + index];
    }

    std::vector<Node> m_nodes;
    std::vector<uint64_t> m_marks; ///< For each node.
    std::vector<Attribute> m_attributes;
    std::vector<Slice> m_forms; ///< Each from the name in its start tag to that in its end tag.
    std::string m_characters;
    bool m_quirks = false;
};

/// Makes a document from its nodes in document order.
class DocumentBuilder
{
public:
    explicit DocumentBuilder(size_t expectedBytes = 0);

    void openElement(std::string_view name, bool foreign);
    /// For a document that is not HTML, where no name has a meaning of its own.
    void openPlainElement(std::string_view name, bool breaksLine, bool isTyped = false);
    /// Belongs to the element that was just opened.
    void addAttribute(std::string_view name, std::string_view value);
    /// In place of any of its own.
    void shareAttributesOf(NodeId earlier);
    void closeElement();
    /// Joins a text that stands right before it.
    void addText(std::string_view text);
    void addComment(std::string_view text) { append(Document::Kind::Comment, store(text)); }
    /// The id that the next node will have.
    NodeId nextId() const { return m_document.size(); }
    Document finish(bool quirks);

private:
    struct OpenElement
    {
        NodeId node;
        NodeId lastElement = noNode;
    };

    struct Name
    {
        Document::Slice slice;
        bool breaksLine = false;
        bool unread = false;
    };

    Document::Slice store(std::string_view text);
    const Name &storeOnce(std::string_view name);
    Document::Node &append(Document::Kind kind, Document::Slice content, uint64_t marks = 0);

    Document m_document;
    std::vector<OpenElement> m_open;
    std::array<Name, 256> m_recentNames;
};

/// By the names of HTML; see `Document::breaksLine` and `Document::isUnread`.
bool isBlockTag(std::string_view tag);
inline bool isUnreadTag(std::string_view tag)
{
    return isOneOf(tag, {"script", "style", "template"});
}

Error tooDeep(size_t mostNesting);

/// Whether `word` is among the words that white space separates in `list`.
bool hasWord(std::string_view list, std::string_view word, bool ignoreCase);

} // namespace sowl
