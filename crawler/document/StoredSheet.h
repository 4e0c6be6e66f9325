#pragma once

#include "crawler/document/CellFormat.h"
#include "crawler/document/WorkbookErrors.h"

#include <memory>
#include <vector>

namespace sowl {

struct CellPlace
{
    uint32_t row = 0;    ///< From 1.
    uint32_t column = 0; ///< From 0.

    /// Of a name such as `B2`.
    static std::optional<CellPlace> named(std::string_view name);
    std::string name() const;
};

struct CellRange
{
    CellPlace first;
    CellPlace last;

    /// Of a name such as `A3:B5` or `B2`.
    static std::optional<CellRange> named(std::string_view name);
};

struct CellFormula
{
    /// Where cells share a formula, each has the text that was written for the first.
    std::string text;
    std::string kind;  ///< Such as `shared` or `array`.
    std::string range; ///< The cells that it fills. Empty in all but the first of them.
    std::optional<uint32_t> sharedIndex;
};

/// A cell as an XLSX file stores it, before its format gives its number a meaning.
struct StoredCell
{
    enum class Type : uint8_t { None, Number, Text, Truth, IsoDate, Error };

    uint32_t column = 0;
    Type type = Type::None; ///< `None` for a formula that has no result.
    CellFormat format;
    std::string value;
    std::unique_ptr<CellFormula> formula;
};

struct StoredRow
{
    uint32_t number = 0;
    std::vector<StoredCell> cells; ///< Those with a value or a formula.
};

struct StoredSheet
{
    struct Link
    {
        CellRange range;
        std::string target;
    };

    std::vector<StoredRow> rows;
    std::vector<CellRange> merged;
    std::vector<Link> links;

    /// Sorts rows and cells. Of two cells in one place, the later one stays.
    void putInOrder();
    /// Null if it is empty. The sheet must be in order.
    StoredCell *cellAt(CellPlace place);
};

/// What a workbook says about all its sheets.
struct WorkbookOutline
{
    struct DefinedName
    {
        std::string name;
        std::optional<uint32_t> sheet; ///< If it holds only there.
        std::string formula;
    };

    std::vector<std::string> sheetNames;
    std::vector<DefinedName> definedNames;
    Epoch epoch = Epoch::Excel;
    bool asksForCalculation = false;
};

struct StoredWorkbook
{
    WorkbookOutline outline;
    std::vector<StoredSheet> sheets;
};

/// How much memory a workbook's content may still take. Shared strings and merged cells let a small file repeat a long
/// text.
class CellBudget
{
public:
    /// What a cell, a row or a range counts without its texts.
    static constexpr size_t bytesOfItem = 80;

    explicit CellBudget(size_t fileSize) : m_room(std::min((size_t(128) << 20) + 500 * fileSize, size_t(1536) << 20)) {}

    /// Fails once it is used up.
    Failure spend(size_t bytes)
    {
        m_room -= std::min(bytes, m_room);
        return m_room > 0 ? Failure() : overfullWorkbook();
    }
    Failure spendOnItem(size_t textBytes = 0) { return spend(bytesOfItem + textBytes); }

private:
    size_t m_room;
};

} // namespace sowl
