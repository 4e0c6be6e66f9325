#pragma once

#include "crawler/extract/PageRun.h"

namespace sowl {

/// Compares one page of a `paginate` with the page before it.
class PageTurn
{
public:
    struct NewRows
    {
        size_t first;
        uint32_t &lastPosition;
        std::vector<bool> areOld; ///< Only for a list that keeps just the rows near its window.

        bool isOld(size_t index) const { return index < areOld.size() && areOld[index]; }
    };

    /// A page that no link of its own leads to `mayBeFirst` again. One that `mayOverlap` may begin with the last row of
    /// the page before.
    PageTurn(const Paging &before, bool mayBeFirst, bool mayOverlap);

    /// Under another `owner` than on the page before, equal rows are new.
    NewRows newRows(uint32_t stepId, const Source &source, const Items &rows, const Digest &owner, bool isContainer);
    /// For an individual that the whole page describes. Gives what tells it from that of another page.
    Digest noteRecord(const Step &step, const OntoElem &action, const Place &place);
    // Links and values that belong to no row.
    void noteLink(std::string_view url) { m_now.links = digestOf(m_now.links, url); }
    void noteValue(std::string_view text) { m_now.values = digestOf(m_now.values, text); }

    bool hasNews() const;
    /// Whether the steps found nothing here, as opposed to what the page before had.
    bool isRowless() const;
    bool repeatsFirstPage() const { return m_repeatsFirstPage; }
    /// How many of the new rows stood on an earlier page, if the list states its `total`.
    uint64_t repeats() const { return m_repeats; }
    size_t mostRows() const { return m_mostRows; }
    /// Of all that the steps have read.
    Digest digest() const;
    Paging state() const;

private:
    void countRepeats(uint32_t stepId, std::span<const Digest> rows);

    const Paging &m_before;
    const bool m_mayBeFirst;
    const bool m_mayOverlap;
    Paging m_now;
    uint64_t m_repeats = 0;
    size_t m_mostRows = 0;
    std::map<uint32_t, uint32_t> m_runs;
    bool m_hasRows = false;
    bool m_repeatsFirstPage = false;
    bool m_hasNewRows = false;
    bool m_hasNewContainer = false;
};

} // namespace sowl
