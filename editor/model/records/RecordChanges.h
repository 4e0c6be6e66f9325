#pragma once

#include "editor/model/records/CrawlResult.h"

namespace sowl {

/// How a table of a page differs from the one before an edit. Rows are known by their elements, since an IRI may change
/// with a value.
class RecordChanges
{
public:
    /// Both results must be of the same tree.
    RecordChanges(std::shared_ptr<const CrawlResult> before, const RecordTable &table);

    /// What a cell had, if it has something else now. Nothing for a new row or column.
    std::optional<QStringList> formerTextsOf(size_t row, size_t column) const;
    /// A sentence or two, or nothing if no row and no value has changed.
    QString summary() const;

private:
    std::shared_ptr<const CrawlResult> m_result;
    const RecordTable &m_table;
    const RecordTable *m_before = nullptr;
    std::unordered_map<RecordTable::Key, size_t> m_formerRows;
    std::vector<std::optional<size_t>> m_formerColumns;
};

/// In plain words, such as `location › address`.
QString titleOfColumn(const RecordTable::Column &column);

} // namespace sowl
