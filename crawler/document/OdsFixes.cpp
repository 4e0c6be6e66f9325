#include "crawler/document/Gnumeric.h"
#include "crawler/document/WorkbookPart.h"
#include "ontology/TextScan.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr size_t mostBytesOfPart = 512 << 20;
constexpr std::string_view cellStart = "<table:table-cell";

/// `tag` is a cell's start tag, and `next` the text from the following tag on.
void appendCellTag(std::string &copy, std::string_view tag, std::string_view next)
{
    constexpr std::string_view formula = " table:formula=";
    const auto has = [&](std::string_view part) { return holds(tag, part); };
    const bool hasType = has("office:value-type=");
    const size_t start = copy.size();
    copy += tag;
    if (!hasType && !has(formula) && next.starts_with("<text:p"))
        copy.insert(start + cellStart.size(), R"( office:value-type="string")");
    // Gnumeric would calculate each formula anew, and lacks some of LibreOffice's functions. So one that has a result
    // gets a name that it passes over, unless it also gives the address of a link.
    if (hasType && has(formula) && !has(R"(value-type="error")") && !has("HYPERLINK("))
        copy[start + tag.find(formula) + formula.size() - 2] = '_';
}

std::string copyOfContent(std::string_view xml)
{
    std::string copy;
    for (size_t start = xml.find(cellStart); start != xml.npos; start = xml.find(cellStart)) {
        const size_t end = std::min(xml.find('<', start + 1), xml.size());
        copy += xml.substr(0, start);
        appendCellTag(copy, xml.substr(start, end - start), xml.substr(end));
        xml.remove_prefix(end);
    }
    return copy.append(xml);
}

/// Of a duration such as `PT8H30M`.
std::optional<double> daysOf(std::string_view duration)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(\A(-)?P(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?\z)"));
    const QRegularExpressionMatch match = pattern.match(toQt(duration));
    if (!match.hasMatch())
        return {};
    const auto part = [&](int group) { return match.capturedView(group).toDouble(); };
    const double days = part(2) + (part(3) * 3600 + part(4) * 60 + part(5)) / 86400;
    return match.capturedView(1).isEmpty() ? days : -days;
}

/// How many rows or columns there are with one more, which may be repeated without end.
uint32_t countAfter(uint32_t before, std::optional<uint32_t> repeats)
{
    return uint32_t(std::min<uint64_t>(uint64_t(before) + std::max(repeats.value_or(1), 1U), INT32_MAX));
}

class CellRestorer
{
public:
    CellRestorer(StoredWorkbook &workbook, CellBudget &budget) : m_budget(budget)
    {
        for (size_t index = 0; index < workbook.sheets.size(); ++index)
            m_sheets[workbook.outline.sheetNames[index]] = &workbook.sheets[index];
    }

    Failure open(std::string_view name, const PartAttributes &attributes)
    {
        if (m_foreignDepth > 0 || isOneOf(name, {"annotation", "frame", "shapes", "dde-links"})) {
            ++m_foreignDepth;
        } else if (name == "table") {
            const auto sheet = m_sheets.find(std::string(attributes.text("name")));
            m_sheet = sheet == m_sheets.end() ? nullptr : sheet->second;
            m_range = {};
        } else if (name == "table-row") {
            m_range.first.row = m_range.last.row + 1;
            m_range.last.row = countAfter(m_range.last.row, attributes.number("number-rows-repeated"));
            m_columns = 0;
        } else if (name == "table-cell" || name == "covered-table-cell") {
            m_range.first.column = m_columns;
            m_columns = countAfter(m_columns, attributes.number("number-columns-repeated"));
            m_range.last.column = m_columns - 1;
            m_hasLink = false;
            return m_sheet ? restoreValue(attributes) : Failure();
        } else if (name == "a" && m_sheet && !m_hasLink) {
            return addLink(attributes.text("href"));
        }
        return {};
    }

    Failure close(std::string_view /*name*/, std::string_view /*text*/)
    {
        m_foreignDepth -= m_foreignDepth > 0 ? 1 : 0;
        return {};
    }

private:
    Failure restoreValue(const PartAttributes &attributes)
    {
        const std::string_view date = attributes.text("date-value");
        const std::string_view time = attributes.text("time-value");
        if (!date.empty() && serialOfIsoDate(date, Epoch::Excel))
            return setCells(StoredCell::Type::IsoDate, std::string(date), {});
        const std::optional<double> days = time.empty() ? std::nullopt : daysOf(time);
        if (!days)
            return {};
        const bool isTimeOfDay = *days >= 0 && *days < 1;
        return setCells(StoredCell::Type::Number, QByteArray::number(*days, 'g', 17).toStdString(),
                        CellFormat(isTimeOfDay ? "h:mm:ss.000" : "[h]:mm:ss.000"));
    }

    /// `fallback` is for a cell whose own format is not one for dates and times.
    Failure setCells(StoredCell::Type type, const std::string &value, CellFormat fallback)
    {
        for (uint32_t row = m_range.first.row; row <= m_range.last.row; ++row) {
            for (uint32_t column = m_range.first.column; column <= m_range.last.column; ++column) {
                if (Failure failure = m_budget.spend(value.size() + 8))
                    return failure;
                StoredCell *cell = m_sheet->cellAt({row, column});
                if (!cell)
                    continue;
                cell->type = type;
                cell->value = value;
                if (cell->format.isForNumbers())
                    cell->format = fallback;
            }
        }
        return {};
    }

    Failure addLink(std::string_view target)
    {
        if (target.empty() || target.starts_with('#'))
            return {};
        m_hasLink = true;
        // A path is relative to the archive, as if that were a folder.
        skipPrefix(target, "../");
        m_sheet->links.push_back({m_range, std::string(target)});
        return m_budget.spendOnItem(target.size());
    }

    CellBudget &m_budget;
    std::map<std::string, StoredSheet *> m_sheets;
    StoredSheet *m_sheet = nullptr;
    CellRange m_range; ///< What the open cell stands for, with its repeats and those of its row.
    uint32_t m_columns = 0;
    bool m_hasLink = false;
    size_t m_foreignDepth = 0; ///< Within a comment or a drawing.
};

} // namespace

std::string odsCopyForGnumeric(std::string_view ods)
{
    Zip zip(ods);
    std::vector<ZipFile> files;
    for (const char *name : {"mimetype", "styles.xml", "meta.xml", "META-INF/manifest.xml", "content.xml"}) {
        if (!zip.has(name))
            continue;
        std::optional<std::string> content = zip.contentOf(name, mostBytesOfPart);
        if (!content)
            return {};
        files.push_back({name, std::move(*content)});
    }
    if (!zip.has("content.xml"))
        return {};
    std::string copy = copyOfContent(files.back().content);
    if (copy == files.back().content)
        return {};
    files.back().content = std::move(copy);
    return zipOf(files);
}

Failure restoreOdsCells(std::string_view ods, StoredWorkbook &workbook, CellBudget &budget)
{
    Zip zip(ods);
    CellRestorer restorer(workbook, budget);
    return readPart(
        zip, "content.xml",
        {std::bind_front(&CellRestorer::open, &restorer), std::bind_front(&CellRestorer::close, &restorer)});
}

} // namespace sowl
