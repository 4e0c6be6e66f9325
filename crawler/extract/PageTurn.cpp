#include "crawler/extract/PageTurn.h"

#include "crawler/document/Text.h"

namespace sowl {
namespace {

/// Text and links, but not classes: a row that was `last` on one page is not on the next.
Digest contentOf(const Document &document, const Item &row)
{
    Hasher hasher;
    hasher << textOf(document, row);
    for (NodeId node = row.node; node < row.contentEnd(document); ++node) {
        for (uint32_t index = 0; index < document.attributeCount(node); ++index) {
            if (const std::string_view name = document.attributeName(node, index); name != "class" && name != "style")
                hasher << document.attributeValue(node, index);
        }
    }
    return hasher.digest();
}

} // namespace

PageTurn::PageTurn(const Paging &before)
    : m_before(before), m_now{before.step, before.chain, before.firstUrl, before.pageCount + 1}
{
}

PageTurn::NewRows PageTurn::newRows(uint32_t stepId, const Document &document, const Items &rows)
{
    const std::pair key(stepId, m_runs[stepId]++);
    const auto found = m_before.rows.find(key);
    const Paging::Rows before = found == m_before.rows.end() ? Paging::Rows() : found->second;
    Paging::Rows &now = m_now.rows[key];
    now.lastPosition = before.lastPosition;
    size_t first = 0;
    for (const Item &row : rows) {
        now.digest = digestOf(now.digest, contentOf(document, row));
        if (++now.count == before.count && now.digest == before.digest)
            first = now.count;
    }
    m_hasNewRows |= first < rows.size();
    return {first, now.lastPosition};
}

void PageTurn::noteLink(std::string_view url)
{
    m_now.links = digestOf(m_now.links, url);
}

void PageTurn::noteValue(std::string_view text)
{
    m_now.values = digestOf(m_now.values, text);
}

bool PageTurn::hasNews() const
{
    const auto isNew = [this](Digest Paging::*part) {
        return m_now.*part != Digest() && m_now.*part != m_before.*part;
    };
    return m_hasNewRows || isNew(&Paging::links) || (m_now.rows.empty() && isNew(&Paging::values));
}

Paging PageTurn::state() const
{
    return m_now;
}

} // namespace sowl
