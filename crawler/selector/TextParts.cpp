#include "crawler/selector/TextParts.h"

#include "crawler/document/Page.h"
#include "crawler/document/Text.h"

namespace sowl {
namespace {

class Cutter
{
public:
    Cutter(TextPartKind kind, Page &page)
        : m_page(page), m_document(page.document()), m_breaksToCut(kind == TextPartKind::Lines ? 1 : 2)
    {
    }

    Items cut(const Item &scope)
    {
        const NodeId end = scope.contentEnd(m_document);
        std::vector<NodeId> enteredEnds;
        for (NodeId node = scope.contentBegin(); node < end;) {
            // A run is made of siblings, so it ends with the element that it began in.
            for (; !enteredEnds.empty() && enteredEnds.back() <= node; enteredEnds.pop_back())
                endPart();
            if (isCutInside(node)) {
                endPart();
                enteredEnds.push_back(m_document.end(node++));
                continue;
            }
            take(node);
            node = m_document.end(node);
        }
        endPart();
        return std::move(m_parts);
    }

private:
    bool isContent(NodeId node) const
    {
        const bool isText = m_document.kind(node) == Document::Kind::Text;
        return (isText && m_page.shownBytesIn(node) > 0) || m_document.is(node, "img");
    }

    bool isCutInside(NodeId node) const
    {
        if (!m_document.isElement(node) || m_document.is(node, "br") || isHidden(m_document, node))
            return false;
        if (m_document.breaksLine(node))
            return true;
        bool hasContent = false;
        int breaks = 0;
        for (NodeId inner = node + 1; inner < m_document.end(node); ++inner) {
            if (m_document.breaksLine(inner))
                breaks += m_document.is(inner, "br") ? 1 : m_breaksToCut;
            if (!isContent(inner))
                continue;
            if (hasContent && breaks >= m_breaksToCut)
                return true;
            hasContent = true;
            breaks = 0;
        }
        return false;
    }

    /// An inline element may begin or end with a `br`.
    void take(NodeId node)
    {
        for (NodeId inner = node; inner < m_document.end(node) && !isHidden(m_document, node); ++inner) {
            m_breaks += m_document.is(inner, "br");
            if (!isContent(inner))
                continue;
            if (std::exchange(m_breaks, 0) >= m_breaksToCut)
                endPart();
            m_first = std::min(m_first, node);
            m_end = m_document.end(node);
        }
    }

    void endPart()
    {
        if (m_first != noNode)
            m_parts.push_back(Item::run(std::exchange(m_first, noNode), m_end));
    }

    Page &m_page;
    const Document &m_document;
    const int m_breaksToCut;
    Items m_parts;
    NodeId m_first = noNode;
    NodeId m_end = 0;
    int m_breaks = 0; ///< Since the last content.
};

} // namespace

Items selectParts(TextPartKind kind, Page &page, const Item &scope)
{
    return Cutter(kind, page).cut(scope);
}

} // namespace sowl
