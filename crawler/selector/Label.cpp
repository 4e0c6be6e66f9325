#include "crawler/selector/Label.h"

#include "crawler/document/NameKey.h"
#include "crawler/document/Page.h"
#include "ontology/Ascii.h"
#include "ontology/Utf8.h"

namespace sowl {
namespace {

/// The bytes of the colon, plain or full-width, that `text` starts with.
size_t leadingColon(std::string_view text)
{
    if (text.starts_with(':'))
        return 1;
    return text.starts_with("\uFF1A") ? 3 : 0;
}

/// From its first character that a reader sees.
std::string_view fromFirstSeen(std::string_view text)
{
    for (size_t at = 0; at < text.size();) {
        const size_t start = at;
        const char32_t c = nextCodePoint(text, at);
        if (!QChar::isSpace(c) && QChar::category(c) != QChar::Other_Format)
            return text.substr(start);
    }
    return {};
}

std::string seenTextOf(const Document &document, NodeId node)
{
    return withoutUnseenMarks(textOf(document, {node}));
}

std::string keyAt(const Document &document, NodeId node, HiddenParts hiddenParts)
{
    return labelKey(textOf(document, {node}, {}, hiddenParts));
}

bool liesHidden(const Document &document, NodeId node, const Item &scope)
{
    while (node != 0 && node >= scope.contentBegin() && !isHidden(document, node))
        node = document.parent(node);
    return node != 0 && node >= scope.contentBegin();
}

class ValueFinder
{
public:
    ValueFinder(Page &page, const Item &scope, NodeId label)
        : m_page(page), m_document(page.document()), m_scope(scope), m_label(label),
          m_colonSeen(endsWithColon(seenTextOf(m_document, label)))
    {
    }

    /// A hidden element is the value only where a reader sees no other.
    void collect(Items &found)
    {
        const size_t count = found.size();
        collectShown(found);
        if (found.size() == count && m_firstHidden != noNode)
            found.push_back({m_firstHidden});
    }

private:
    void collectShown(Items &found)
    {
        for (NodeId from = m_label;; from = m_document.parent(from)) {
            if (m_document.is(from, "dt"))
                return collectDefinitions(from, found);
            if (collectAfter(from, found) || headsFoldedPart(from))
                return;
            const NodeId parent = m_document.parent(from);
            if (parent < m_scope.contentBegin() || !holdsOnlyLabel(parent))
                return;
        }
    }

    bool holdsOnlyLabel(NodeId element) const
    {
        const auto readsAsLabel = [&](HiddenParts hiddenParts) {
            return keyAt(m_document, element, hiddenParts) == keyAt(m_document, m_label, hiddenParts);
        };
        return (m_page.shownBytesIn(element) > 0 && readsAsLabel(HiddenParts::Omit))
               || (m_page.shownBytesIn(element) < m_page.textBytesIn(element) && readsAsLabel(HiddenParts::Keep));
    }

    bool headsFoldedPart(NodeId from) const
    {
        return m_firstHidden != noNode && m_firstHidden > from && m_document.breaksLine(m_firstHidden)
               && isOneOf(m_document.name(from), {"h1", "h2", "h3", "h4", "h5", "h6", "button", "a"});
    }

    /// After a folded part, a reader sees the head of the next one.
    bool headsNextPart(NodeId from, NodeId element) const
    {
        const std::string_view tag = m_document.name(from);
        const auto classes = m_document.attribute(from, "class");
        return m_firstHidden != noNode && m_firstHidden > from && tag != "td" && m_document.is(element, tag)
               && m_document.attribute(element, "class") == classes && (classes || !isOneOf(tag, {"span", "div"}));
    }

    /// An inline element that holds only hidden text is as good as hidden, as an icon with a title is.
    bool isUnseen(NodeId element) const
    {
        return isHidden(m_document, element)
               || (!m_document.breaksLine(element) && m_page.shownBytesIn(element) == 0
                   && m_page.textBytesIn(element) > 0);
    }

    bool holdsOnlyMarks(NodeId element) const
    {
        return !m_document.breaksLine(element) && m_page.textBytesIn(element) == 0
               && !textOf(m_document, {element}).empty();
    }

    NodeId next(NodeId node) const
    {
        const NodeId after = m_document.next(node);
        return after < m_scope.contentEnd(m_document) ? after : noNode;
    }

    void collectDefinitions(NodeId term, Items &found) const
    {
        Items shown;
        Items hidden;
        for (NodeId node = next(term); node != noNode && !m_document.is(node, "dt"); node = next(node)) {
            Items &definitions = isHidden(m_document, node) ? hidden : shown;
            if (m_document.is(node, "dd"))
                definitions.push_back({node});
        }
        std::ranges::copy(shown.empty() ? hidden : shown, std::back_inserter(found));
    }

    /// Whether anything stands after `from` among its siblings.
    bool collectAfter(NodeId from, Items &found)
    {
        for (NodeId node = next(from); node != noNode; node = next(node)) {
            if (m_document.kind(node) == Document::Kind::Text) {
                std::string_view text = trimmed(m_document.data(node));
                const std::string_view seen = fromFirstSeen(text);
                if (leadingColon(seen) && !std::exchange(m_colonSeen, true))
                    text = trimmed(seen.substr(leadingColon(seen)));
                if (fromFirstSeen(text).empty())
                    continue;
                found.push_back(
                    Item::run(node, endOfRun(from, node), uint32_t(text.data() - m_document.data(node).data())));
                return true;
            }
            if (!m_document.isElement(node) || m_document.isUnread(node) || takesColon(node) || holdsOnlyMarks(node))
                continue;
            if (isUnseen(node) && !isHidden(m_document, from) && !isNextRecord(from, node) && !isNextLabel(node)) {
                m_firstHidden = std::min(m_firstHidden, node);
                continue;
            }
            if (m_document.is(node, "br")) {
                if (std::exchange(m_breakSeen, true))
                    return true;
                continue;
            }
            if (!isNextRecord(from, node) && !isNextLabel(node) && !headsNextPart(from, node))
                found.push_back({node});
            return true;
        }
        return false;
    }

    bool takesColon(NodeId element)
    {
        if (m_colonSeen || m_page.shownBytesIn(element) > 3)
            return false;
        const std::string text = seenTextOf(m_document, element);
        m_colonSeen = !text.empty() && leadingColon(text) == text.size();
        return m_colonSeen;
    }

    NodeId endOfRun(NodeId from, NodeId first) const
    {
        NodeId last = first;
        for (NodeId node = next(first); node != noNode; last = node, node = next(node)) {
            if (isHidden(m_document, node) && !isNextLabel(node))
                continue;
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
                                  && leadingColon(fromFirstSeen(m_document.data(after)));
        return colonFollows || endsWithColon(seenTextOf(m_document, element));
    }

    Page &m_page;
    const Document &m_document;
    const Item &m_scope;
    NodeId m_label;
    NodeId m_firstHidden = noNode; ///< Of the elements that were passed over.
    bool m_colonSeen;
    bool m_breakSeen = false;
};

} // namespace

std::string labelKey(std::string_view text)
{
    return withoutColon(nameKey(text));
}

Items selectByLabel(const std::string &key, Page &page, const Item &scope)
{
    const Document &document = page.document();
    // Folding and other kinds of space make a text longer than its key, but never this much.
    const size_t mostBytes = key.size() * 3 + 12;
    const auto reads = [&](NodeId node, HiddenParts hiddenParts) {
        const uint32_t bytes = hiddenParts == HiddenParts::Omit ? page.shownBytesIn(node) : page.textBytesIn(node);
        return bytes > 0 && bytes <= mostBytes && keyAt(document, node, hiddenParts) == key;
    };
    struct Labels
    {
        NodeId innermost = noNode;
        Items values;
    };
    Labels shown;
    Labels hidden;
    for (NodeId node = scope.contentEnd(document); node-- > scope.contentBegin();) {
        if (!document.isElement(node) || shown.innermost < document.end(node))
            continue;
        const bool readsAsSeen = reads(node, HiddenParts::Omit);
        if (!readsAsSeen && (page.shownBytesIn(node) == page.textBytesIn(node) || !reads(node, HiddenParts::Keep)))
            continue;
        Labels &labels = readsAsSeen && !liesHidden(document, node, scope) ? shown : hidden;
        if (labels.innermost < document.end(node))
            continue;
        labels.innermost = node;
        if (!document.is(node, "title") && !document.is(node, "option"))
            ValueFinder(page, scope, node).collect(labels.values);
    }
    Items found = std::move(shown.values.empty() ? hidden.values : shown.values);
    sortUnique(found);
    return found;
}

} // namespace sowl
