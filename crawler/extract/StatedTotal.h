#pragma once

#include "crawler/extract/PageRun.h"

// A `paginate` with a `total` compares the rows that it got with the number that the site states.
namespace sowl {

/// Counts the rows that the steps of a `paginate` find on a page from now on.
class RowCounter
{
public:
    RowCounter(const Step &pager, PageRun &run);

    uint64_t count() const { return sum() - m_before; }

private:
    uint64_t sum() const;

    Tally &m_tally;
    std::vector<uint32_t> m_records; ///< The ids of the outermost `onto-elem`s that search.
    std::vector<uint32_t> m_others;  ///< Of the calls and values, which are the rows where there is no such step.
    uint64_t m_before = 0;
};

std::optional<uint64_t> statedTotal(const Step &pager, PageRun &run, bool isFirstPage);
/// For the list's last page.
void checkTotal(const Step &pager, const Paging &paging, PageRun &run);

} // namespace sowl
