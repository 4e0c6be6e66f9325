#include "crawler/document/Workbook.h"
#include "crawler/document/WorkbookType.h"
#include "crawler/document/Xlsx.h"
#include "crawler/document/pieces/Pieces.h"

#include <cstring>

namespace sowl {
namespace {

void put(std::string &bytes, size_t number)
{
    const auto word = uint32_t(number);
    bytes.append(reinterpret_cast<const char *>(&word), sizeof word);
}

uint32_t takeNumber(std::string_view &bytes)
{
    uint32_t word = 0;
    std::memcpy(&word, bytes.data(), sizeof word);
    bytes.remove_prefix(sizeof word);
    return word;
}

void putRow(std::string &bytes, const Sheet::Row &row)
{
    put(bytes, row.number);
    put(bytes, row.cells.size());
    for (const Sheet::Cell &cell : row.cells) {
        put(bytes, 2 * cell.column + (cell.isTyped ? 1 : 0));
        put(bytes, cell.text.size());
        bytes += cell.text;
    }
}

Sheet::Row takeRow(std::string_view &bytes)
{
    Sheet::Row row{takeNumber(bytes)};
    row.cells.resize(takeNumber(bytes));
    for (Sheet::Cell &cell : row.cells) {
        const uint32_t place = takeNumber(bytes);
        const uint32_t size = takeNumber(bytes);
        cell = {.column = place / 2, .isTyped = place % 2 == 1, .text = std::string(bytes.substr(0, size))};
        bytes.remove_prefix(size);
    }
    return row;
}

/// A sheet names its merged cells and links after all its rows, so these wait on the disk.
class SpooledWorkbook
{
public:
    explicit SpooledWorkbook(const Cutting &cutting)
        : m_url(cutting.download.url), m_headerRows(cutting.headerRows), m_fileSize(cutting.download.spool->size())
    {
    }

    Failure read(const Cutting &cutting)
    {
        const Result<std::string> bytes = cutting.download.spool->read(0, m_fileSize);
        const Result<std::shared_ptr<Spool>> spool = bytes ? Spool::create() : bytes.error();
        if (!spool)
            return spool.error();
        if (workbookTypeOf(*bytes) != xlsxType)
            return Error{Tr::tr("it is no XLSX file")};
        m_rows = *spool;
        CellBudget budget(m_fileSize);
        Result<StoredWorkbook> workbook = readXlsx(*bytes, budget, [&](StoredWorkbook &soFar) {
            return cutting.stop ? Error() : takeRows(soFar, cutting.pieceBytes);
        });
        if (!workbook)
            return workbook.error();
        m_workbook = std::move(*workbook);
        m_errors.resize(m_workbook.sheets.size());
        std::vector<Piece> pieces = std::exchange(m_pieces, {});
        for (size_t sheet = 0; sheet < m_workbook.sheets.size(); ++sheet) {
            m_errors[sheet].remarkOn(m_remarks);
            if (Failure failure = addSheet(sheet, pieces))
                return failure;
        }
        return {};
    }

    size_t count() const { return m_pieces.size(); }

    Result<Page> page(size_t index) const
    {
        const size_t sheet = m_pieces[index].sheet;
        QStringList remarks = index == 0 ? m_remarks : QStringList();
        Result<Sheet> rows = rowsOf(m_pieces[index]);
        const bool isLast = index + 1 == count() || m_pieces[index + 1].sheet != sheet;
        Result<Document> tree = rows ? treeOfRows(std::move(*rows), m_tops[sheet], isLast, remarks) : rows.error();
        if (!tree)
            return tree.error();
        Page page(std::move(*tree), m_url, "UTF-8", false, DocumentKind::Sheets);
        page.remark(remarks);
        return page;
    }

private:
    struct Piece
    {
        size_t sheet = 0;
        size_t start = 0;
        size_t size = 0;
        uint32_t firstRow = 0;
        uint32_t lastRow = 0;
    };

    Failure takeRows(StoredWorkbook &workbook, size_t pieceBytes)
    {
        const size_t sheet = workbook.sheets.size() - 1;
        StoredSheet stored{std::exchange(workbook.sheets.back().rows, {})};
        stored.putInOrder();
        if (needsWholeWorkbook(stored, workbook.outline))
            return Error{Tr::tr("its formulas must be calculated, or make links")};
        const bool isSameSheet = !m_pieces.empty() && m_pieces.back().sheet == sheet;
        if (isSameSheet && !stored.rows.empty() && stored.rows.front().number <= m_pieces.back().lastRow)
            return Error{Tr::tr("its rows are not in order")};
        if (!isSameSheet || (m_pieces.back().size >= pieceBytes && !stored.rows.empty()))
            m_pieces.push_back({sheet, m_rows->size(), 0, stored.rows.empty() ? 0 : stored.rows.front().number});
        if (!stored.rows.empty())
            m_pieces.back().lastRow = stored.rows.back().number;
        m_errors.resize(sheet + 1);
        std::string bytes;
        for (const Sheet::Row &row :
             sheetOf(workbook.outline.sheetNames[sheet], stored.rows, workbook.outline.epoch, m_errors.back()).rows)
            putRow(bytes, row);
        m_pieces.back().size += bytes.size();
        // Shared strings let a small file repeat a long text.
        constexpr size_t mostGrowth = 500;
        return m_rows->size() > mostGrowth * m_fileSize ? overfullWorkbook() : m_rows->append(bytes);
    }

    /// Joins the pieces that a merged range crosses, and finds the header.
    Failure addSheet(size_t sheet, const std::vector<Piece> &pieces)
    {
        const size_t first = m_pieces.size();
        for (const Piece &piece : pieces) {
            if (piece.sheet != sheet)
                continue;
            const auto crosses = [&](const CellRange &range) {
                return range.first.row < piece.firstRow && range.last.row >= piece.firstRow;
            };
            if (m_pieces.size() == first || std::ranges::none_of(m_workbook.sheets[sheet].merged, crosses)) {
                m_pieces.push_back(piece);
                continue;
            }
            m_pieces.back().size += piece.size;
            m_pieces.back().lastRow = piece.lastRow;
        }
        Sheet top{m_workbook.outline.sheetNames[sheet]};
        for (size_t index = first; index < m_pieces.size() && !showsHeader(top, m_headerRows); ++index) {
            Result<Sheet> more = rowsOf(m_pieces[index]);
            if (!more)
                return more.error();
            std::ranges::move(more->rows, std::back_inserter(top.rows));
        }
        m_tops.emplace_back(top, m_headerRows, m_remarks);
        return {};
    }

    Result<Sheet> rowsOf(const Piece &piece) const
    {
        const Result<std::string> bytes = m_rows->read(piece.start, piece.size);
        if (!bytes)
            return bytes.error();
        Sheet sheet{m_workbook.outline.sheetNames[piece.sheet]};
        for (std::string_view rest = *bytes; !rest.empty();)
            sheet.rows.push_back(takeRow(rest));
        CellBudget budget(m_fileSize);
        if (const Failure failure = addLinksAndMerges(sheet, m_workbook.sheets[piece.sheet], budget))
            return *failure;
        return sheet;
    }

    const std::string m_url;
    const std::optional<HeaderRange> m_headerRows;
    const size_t m_fileSize;
    std::shared_ptr<Spool> m_rows;
    StoredWorkbook m_workbook; ///< Without its rows.
    std::vector<Piece> m_pieces;
    std::vector<CellErrors> m_errors;
    std::vector<SheetTop> m_tops;
    QStringList m_remarks;
};

} // namespace

Result<Pieces> cutXlsx(const Cutting &cutting)
{
    const auto workbook = std::make_shared<SpooledWorkbook>(cutting);
    if (const Failure failure = workbook->read(cutting))
        return *failure;
    return Pieces{workbook->count(), [workbook](size_t index) { return workbook->page(index); }};
}

} // namespace sowl
