#include "crawler/selector/Label.h"

#include "crawler/document/Page.h"
#include "crawler/document/Text.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// The bytes of the colon, plain or full-width, that `text` starts with.
size_t leadingColon(std::string_view text)
{
    return text.starts_with(':') ? 1 : text.starts_with("\uFF1A") ? 3 : 0;
}

bool endsWithColon(std::string_view text)
{
    return text.ends_with(':') || text.ends_with("\uFF1A");
}

class Follower
{
public:
    Follower(Page &page, const Item &scope, NodeId label)
        : m_page(page), m_document(page.document()), m_scope(scope), m_label(label),
          m_colonSeen(endsWithColon(textOf(m_document, {label})))
    {
    }

    void collect(Items &found)
    {
        for (NodeId from = m_label;; from = m_document.parent(from)) {
            if (m_document.is(from, "dt"))
                return collectDefinitions(from, found);
            if (collectAfter(from, found))
                return;
            const NodeId parent = m_document.parent(from);
            if (parent < m_scope.contentBegin()
                || labelKey(textOf(m_document, {parent})) != labelKey(textOf(m_document, {m_label})))
                return;
        }
    }

private:
    NodeId next(NodeId node) const
    {
        const NodeId after = m_document.next(node);
        return after < m_scope.contentEnd(m_document) ? after : noNode;
    }

    void collectDefinitions(NodeId term, Items &found) const
    {
        for (NodeId node = next(term); node != noNode && !m_document.is(node, "dt"); node = next(node)) {
            if (m_document.is(node, "dd"))
                found.push_back({node});
        }
    }

    /// Whether anything stands after `from` among its siblings.
    bool collectAfter(NodeId from, Items &found)
    {
        for (NodeId node = next(from); node != noNode; node = next(node)) {
            if (m_document.kind(node) == Document::Kind::Text) {
                std::string_view text = trimmed(m_document.data(node));
                if (leadingColon(text) && !std::exchange(m_colonSeen, true))
                    text = trimmed(text.substr(leadingColon(text)));
                if (text.empty())
                    continue;
                found.push_back(
                    Item::run(node, endOfRun(from, node), uint32_t(text.data() - m_document.data(node).data())));
                return true;
            }
            if (!m_document.isElement(node) || m_document.isUnread(node) || takesColon(node))
                continue;
            if (m_document.is(node, "br")) {
                if (std::exchange(m_breakSeen, true))
                    return true;
                continue;
            }
            if (!isNextRecord(from, node) && !isNextLabel(node))
                found.push_back({node});
            return true;
        }
        return false;
    }

    bool takesColon(NodeId element)
    {
        if (m_colonSeen || m_page.inkIn(element) > 3)
            return false;
        const std::string text = textOf(m_document, {element});
        m_colonSeen = !text.empty() && leadingColon(text) == text.size();
        return m_colonSeen;
    }

    NodeId endOfRun(NodeId from, NodeId first) const
    {
        NodeId last = first;
        for (NodeId node = next(first); node != noNode; last = node, node = next(node)) {
            if (m_document.breaksLine(node) || m_document.is(node, m_document.name(m_label))
                || m_document.is(node, m_document.name(from)))
                break;
        }
        return m_document.end(last);
    }

    bool isNextRecord(NodeId from, NodeId element) const
    {
        const std::string_view tag = m_document.name(from);
        if (from == m_label || !isOneOf(tag, {"tr", "li", "p", "div"}) || !m_document.is(element, tag))
            return false;
        if (m_document.attribute(from, "class").value_or("") == m_document.attribute(element, "class").value_or(""))
            return true;
        // Striped records differ in their class.
        if (tag == "tr")
            return m_document.elementCount(element) > m_document.elementCount(from);
        const NodeId first = m_document.firstElement(element);
        return first != noNode && isNextLabel(first);
    }

    /// An element that is written as the label is, colon included.
    bool isNextLabel(NodeId element) const
    {
        if (!m_document.is(element, m_document.name(m_label))
            || m_document.attribute(element, "class") != m_document.attribute(m_label, "class"))
            return false;
        const NodeId after = m_document.next(element);
        const bool colonFollows = after != noNode && m_document.kind(after) == Document::Kind::Text
                                  && leadingColon(trimmed(m_document.data(after)));
        return colonFollows || endsWithColon(textOf(m_document, {element}));
    }

    Page &m_page;
    const Document &m_document;
    const Item &m_scope;
    NodeId m_label;
    bool m_colonSeen;
    bool m_breakSeen = false;
};

} // namespace

std::string labelKey(std::string_view text)
{
    std::string key = folded(simplified(text));
    if (endsWithColon(key))
        key = trimmed(std::string_view(key).substr(0, key.size() - (key.ends_with(':') ? 1 : 3)));
    return key;
}

Items selectByLabel(const std::string &key, Page &page, const Item &scope)
{
    const Document &document = page.document();
    // Folding and other kinds of space make a text longer than its key, but never this much.
    const size_t mostInk = key.size() * 3 + 12;
    Items found;
    NodeId innerLabel = noNode;
    for (NodeId node = scope.contentEnd(document); node-- > scope.contentBegin();) {
        if (!document.isElement(node) || innerLabel < document.end(node) || page.inkIn(node) == 0
            || page.inkIn(node) > mostInk || labelKey(textOf(document, {node})) != key)
            continue;
        innerLabel = node;
        if (!document.is(node, "title") && !document.is(node, "option"))
            Follower(page, scope, node).collect(found);
    }
    sortUnique(found);
    return found;
}

} // namespace sowl
