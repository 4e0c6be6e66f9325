#include "crawler/document/WorkbookPart.h"
#include "crawler/document/Xlsx.h"
#include "crawler/document/XlsxRows.h"

#include <QDir>

namespace sowl {
namespace {

/// With its last slash.
std::string folderOf(std::string_view part)
{
    return std::string(part.substr(0, part.rfind('/') + 1));
}

/// The part that a relation of the part `source` leads to.
std::string partAt(std::string_view source, std::string_view target)
{
    QString path = toQt(target).replace(u'\\', u'/');
    if (!path.startsWith(u'/'))
        path.prepend(u'/' + toQt(folderOf(source)));
    return QDir::cleanPath(path).mid(1).toStdString();
}

struct Relation
{
    std::string kind; ///< The last word of its type, such as `styles`.
    std::string target;
};
/// By their ids.
using Relations = std::map<std::string, Relation, std::less<>>;

class XlsxReader
{
public:
    XlsxReader(std::string_view bytes, CellBudget &budget) : m_zip(bytes), m_budget(budget) {}

    Result<StoredWorkbook> read(const std::function<Failure(StoredWorkbook &)> &takeRows)
    {
        StoredWorkbook workbook;
        if (const Failure failure = readOutline(workbook.outline))
            return *failure;
        for (const std::string &part : m_sheetParts) {
            const TakeRows take = takeRows ? TakeRows([&] { return takeRows(workbook); }) : nullptr;
            Failure failure = readSheet(part, workbook.sheets.emplace_back(), take);
            if (failure || (take && (failure = take())))
                return *failure;
        }
        return workbook;
    }

private:
    Failure readIfPresent(std::string_view part, const PartHandlers &handlers)
    {
        return m_zip.has(part) ? readPart(m_zip, part, handlers) : Failure();
    }

    Result<Relations> relationsOf(std::string_view part)
    {
        Relations relations;
        const auto add = [&](std::string_view name, const PartAttributes &attributes) -> Failure {
            if (name != "Relationship")
                return {};
            const std::string_view id = attributes.text("Id");
            const std::string_view type = attributes.text("Type");
            const std::string_view target = attributes.text("Target");
            relations[std::string(id)] = {toLower(type.substr(type.rfind('/') + 1)), std::string(target)};
            return m_budget.spendOnItem(id.size() + type.size() + target.size());
        };
        const std::string folder = folderOf(part);
        const std::string file = folder + "_rels/" + std::string(part.substr(folder.size())) + ".rels";
        if (const Failure failure = readIfPresent(file, {add}))
            return *failure;
        return relations;
    }

    /// Reads all that is not in a sheet.
    Failure readOutline(WorkbookOutline &outline)
    {
        // Where a writer leaves a relation out, the part has the name that Excel gives it.
        const auto find = [](const Relations &relations, std::string_view source, std::string_view kind,
                             std::string_view usualName) {
            const auto found = std::ranges::find(
                relations, kind, [](const auto &entry) -> std::string_view { return entry.second.kind; });
            return partAt(source, found == relations.end() ? usualName : found->second.target);
        };
        const Result<Relations> ofPackage = relationsOf("");
        if (!ofPackage)
            return ofPackage.error();
        const std::string main = find(*ofPackage, "", "officedocument", "xl/workbook.xml");
        const Result<Relations> relations = relationsOf(main);
        if (!relations)
            return relations.error();

        if (Failure failure = readMainPart(main, *relations, outline))
            return failure;
        if (outline.sheetNames.empty())
            return damagedWorkbookPart(main);
        if (Failure failure = readFormats(find(*relations, main, "styles", "styles.xml")))
            return failure;
        return readStrings(find(*relations, main, "sharedstrings", "sharedStrings.xml"));
    }

    Failure readMainPart(const std::string &part, const Relations &relations, WorkbookOutline &outline)
    {
        const auto addSheet = [&](const PartAttributes &attributes) -> Failure {
            // A macro module of an old workbook is a sheet without a relation.
            const std::string_view id = attributes.text("id");
            const auto relation = relations.find(id);
            if (relation == relations.end() && !id.empty())
                return damagedWorkbookPart(part);
            const bool hasCells = !id.empty() && relation->second.kind != "chartsheet";
            m_sheetParts.push_back(hasCells ? partAt(part, relation->second.target) : std::string());
            outline.sheetNames.push_back(unescapedXlsxText(attributes.text("name")));
            return m_budget.spendOnItem(sizeof(StoredSheet) + m_sheetParts.back().size()
                                        + outline.sheetNames.back().size());
        };
        WorkbookOutline::DefinedName definedName;
        const auto open = [&](std::string_view name, const PartAttributes &attributes) -> Failure {
            if (name == "sheet")
                return addSheet(attributes);
            if (name == "workbookPr" && attributes.isTrue("date1904"))
                outline.epoch = Epoch::Year1904;
            else if (name == "calcPr")
                outline.asksForCalculation = attributes.isTrue("fullCalcOnLoad");
            else if (name == "fileVersion")
                m_tables.claimsExcel = attributes.text("appName") == "xl";
            else if (name == "definedName")
                definedName = {std::string(attributes.text("name")), attributes.number("localSheetId")};
            return {};
        };
        const auto close = [&](std::string_view name, std::string_view text) -> Failure {
            if (name != "definedName")
                return {};
            definedName.formula = text;
            outline.definedNames.push_back(definedName);
            return m_budget.spendOnItem(definedName.name.size() + text.size());
        };
        return readPart(m_zip, part, {open, close});
    }

    Failure readFormats(std::string_view part)
    {
        std::map<uint32_t, CellFormat> ownFormats;
        std::vector<uint32_t> idsOfStyles;
        // Conditional formats and named styles have elements of the same names.
        std::string list;
        const auto open = [&](std::string_view name, const PartAttributes &attributes) -> Failure {
            const uint32_t id = attributes.number("numFmtId").value_or(0);
            if (isOneOf(name, {"numFmts", "cellXfs", "cellStyleXfs", "dxfs"}))
                list = name;
            else if (name == "numFmt" && list == "numFmts")
                ownFormats[id] = CellFormat(attributes.text("formatCode"));
            else if (name == "xf" && list == "cellXfs")
                idsOfStyles.push_back(id);
            else
                return {};
            return m_budget.spendOnItem();
        };
        if (Failure failure = readIfPresent(part, {open}))
            return failure;
        for (const uint32_t id : idsOfStyles) {
            if (!ownFormats.contains(id))
                ownFormats[id] = CellFormat::builtIn(id);
            m_tables.formats.push_back(ownFormats[id]);
        }
        return {};
    }

    Failure readStrings(std::string_view part)
    {
        std::string runs;
        const auto close = [&](std::string_view name, std::string_view text) -> Failure {
            if (name == "t") {
                runs += text;
                return m_budget.spend(text.size());
            }
            if (name != "si")
                return {};
            m_tables.strings.push_back(unescapedXlsxText(runs));
            runs.clear();
            return m_budget.spendOnItem();
        };
        return readIfPresent(part, {.close = close});
    }

    Failure readSheet(const std::string &part, StoredSheet &sheet, const TakeRows &takeRows)
    {
        if (part.empty())
            return {};
        const auto links = readXlsxRows(m_zip, part, m_tables, m_budget, sheet, takeRows);
        if (!links)
            return links.error();
        const Result<Relations> relations = links->empty() ? Relations() : relationsOf(part);
        if (!relations)
            return relations.error();
        sheet.putInOrder();
        for (const XlsxLink &link : *links) {
            // A link without a relation leads to another cell.
            const auto relation = relations->find(link.relation);
            if (relation == relations->end())
                continue;
            std::string target = relation->second.target;
            if (!link.fragment.empty() && target.find('#') == target.npos)
                target += '#' + link.fragment;
            if (Failure failure = m_budget.spendOnItem(target.size()))
                return failure;
            sheet.links.push_back({link.range, std::move(target)});
        }
        return {};
    }

    Zip m_zip;
    CellBudget &m_budget;
    XlsxTables m_tables;
    std::vector<std::string> m_sheetParts; ///< Empty for a sheet that has no cells.
};

} // namespace

Result<StoredWorkbook> readXlsx(std::string_view bytes, CellBudget &budget,
                                const std::function<Failure(StoredWorkbook &)> &takeRows)
{
    return XlsxReader(bytes, budget).read(takeRows);
}

} // namespace sowl
