#pragma once

#include "crawler/document/Page.h"

namespace sowl {

/// A user's CSV file or workbook, by its columns.
class SheetFile
{
public:
    /// A row's texts, in the order of the columns that were asked for.
    using Row = std::vector<std::string>;

    /// What is no workbook is read as CSV.
    static Result<SheetFile> read(const QString &fileName, const std::optional<HeaderRange> &headerRows = {});

    /// Those of all its sheets that have rows.
    std::vector<std::string> columns() const;
    /// A column that a sheet lacks is empty there.
    void forEachRow(const std::vector<std::string> &columns, const std::function<void(const Row &)> &visit) const;
    bool beginsWith(std::string_view text) const;
    bool hasUnnamedCells() const;
    const QStringList &remarks() const { return m_page.remarks(); }

private:
    explicit SheetFile(Page page) : m_page(std::move(page)) {}

    Page m_page;
};

} // namespace sowl
