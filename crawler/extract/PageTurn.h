#pragma once

#include "crawler/document/Item.h"
#include "crawler/extract/Visit.h"

namespace sowl {

/// Compares one page of a `paginate` with the page before it.
class PageTurn
{
public:
    struct NewRows
    {
        size_t first;
        uint32_t &lastPosition;
    };

    explicit PageTurn(const Paging &before);

    NewRows newRows(uint32_t stepId, const Document &document, const Items &rows);
    // Links and values that belong to no row.
    void noteLink(std::string_view url);
    void noteValue(std::string_view text);

    bool hasNews() const;
    Paging state() const;

private:
    const Paging &m_before;
    Paging m_now;
    std::map<uint32_t, uint32_t> m_runs;
    bool m_hasNewRows = false;
};

} // namespace sowl
