#include "crawler/document/Gnumeric.h"
#include "crawler/document/WorkbookType.h"
#include "crawler/document/Xlsx.h"
#include "crawler/document/Zip.h"
#include "tests/fuzz/Fuzz.h"

namespace sowl {
namespace {

std::string xlsxOf(std::string_view styles, std::string_view strings, std::string_view sheet)
{
    const ZipFile files[] = {
        {"xl/workbook.xml", "<workbook><sheet name='S' id='s'/></workbook>"},
        {"xl/_rels/workbook.xml.rels", "<Relationship Id='s' Target='content.xml'/>"},
        {"xl/styles.xml", std::string(styles)},
        {"xl/sharedStrings.xml", std::string(strings)},
        {"xl/content.xml", std::string(sheet)},
        {"content.xml", std::string(sheet)},
    };
    return zipOf(files);
}

} // namespace

/// The input is a line of styles, a line of shared strings, and a sheet of XLSX or the content of ODS. It also serves
/// as a whole file. Nothing here starts Gnumeric.
void fuzz(std::string_view input)
{
    workbookTypeOf(input);
    whyUnreadable(input);
    xlsCopyForGnumeric(input);

    const std::string_view styles = takeLine(input);
    const std::string_view strings = takeLine(input);
    const std::string archive = xlsxOf(styles, strings, input);
    CellBudget budget(archive.size());
    Result<StoredWorkbook> workbook = readXlsx(archive, budget);
    if (!workbook)
        return;
    std::ignore = restoreOdsCells(archive, *workbook, budget);
    for (const StoredRow &row : workbook->sheets.front().rows) {
        for (const StoredCell &cell : row.cells) {
            cell.format.machineFormOf(cell.value, Epoch::Excel);
            cell.format.machineFormOfIsoDate(cell.value, Epoch::Year1904);
        }
    }
    const std::string copy = writeXlsx(*workbook, [](const StoredCell &cell) { return cell.formula->text; });
    CellBudget budgetOfCopy(copy.size());
    require(bool(readXlsx(copy, budgetOfCopy)), "the copy for Gnumeric can be read");
}

} // namespace sowl
