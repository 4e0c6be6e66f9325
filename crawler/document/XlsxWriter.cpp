#include "crawler/document/Xlsx.h"
#include "crawler/document/Zip.h"

#include <QXmlStreamWriter>

namespace sowl {
namespace {

using Type = StoredCell::Type;
using Attributes = std::initializer_list<std::pair<const char *, std::string>>;

const std::string schemas = "http://schemas.openxmlformats.org/";
const std::string mainSpace = schemas + "spreadsheetml/2006/main";
const std::string relationSpace = schemas + "officeDocument/2006/relationships";

class PartWriter
{
public:
    /// An empty attribute is left out.
    void open(const char *name, Attributes attributes = {})
    {
        m_xml.writeStartElement(QLatin1String(name));
        for (const auto &[key, value] : attributes) {
            if (!value.empty())
                m_xml.writeAttribute(QLatin1String(key), toQt(value));
        }
    }

    void close() { m_xml.writeEndElement(); }

    void add(const char *name, Attributes attributes, std::string_view text = {})
    {
        open(name, attributes);
        m_xml.writeCharacters(toQt(text));
        close();
    }

    std::string finish()
    {
        m_xml.writeEndDocument();
        return m_bytes.toStdString();
    }

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

std::string textOf(std::optional<uint32_t> number)
{
    return number ? std::to_string(*number) : std::string();
}

std::string relationsTo(std::string_view kind, const std::vector<std::string> &parts)
{
    PartWriter writer;
    writer.open("Relationships", {{"xmlns", schemas + "package/2006/relationships"}});
    for (const std::string &part : parts)
        writer.add("Relationship", {{"Id", part}, {"Type", relationSpace + '/' + std::string(kind)}, {"Target", part}});
    return writer.finish();
}

std::string mainPartOf(const WorkbookOutline &outline, const std::vector<std::string> &sheetParts)
{
    PartWriter writer;
    writer.open("workbook", {{"xmlns", mainSpace}, {"xmlns:r", relationSpace}});
    writer.add("workbookPr", {{"date1904", outline.epoch == Epoch::Year1904 ? "1" : "0"}});
    writer.open("sheets");
    for (size_t index = 0; index < sheetParts.size(); ++index)
        writer.add(
            "sheet",
            {{"name", outline.sheetNames[index]}, {"sheetId", std::to_string(index + 1)}, {"r:id", sheetParts[index]}});
    writer.close();
    writer.open("definedNames");
    for (const WorkbookOutline::DefinedName &name : outline.definedNames)
        writer.add("definedName", {{"name", name.name}, {"localSheetId", textOf(name.sheet)}}, name.formula);
    return writer.finish();
}

void addValue(PartWriter &writer, const std::string &place, const StoredCell &cell, Epoch epoch)
{
    std::string type;
    std::string value = cell.value;
    switch (cell.type) {
    case Type::None: return;
    case Type::Number: break;
    case Type::Text: type = "str"; break;
    case Type::Error: type = "e"; break;
    case Type::Truth:
        type = "b";
        value = value == "true" ? "1" : "0";
        break;
    case Type::IsoDate: value = QByteArray::number(serialOfIsoDate(value, epoch).value_or(0), 'g', 17).toStdString();
    }
    writer.open("c", {{"r", place}, {"t", type}});
    writer.add("v", {}, value);
    writer.close();
}

std::string sheetPartOf(const StoredSheet &sheet, Epoch epoch, const FormulaChoice &formulaOf)
{
    PartWriter writer;
    writer.open("worksheet", {{"xmlns", mainSpace}});
    writer.open("sheetData");
    for (const StoredRow &row : sheet.rows) {
        writer.open("row", {{"r", std::to_string(row.number)}});
        for (const StoredCell &cell : row.cells) {
            const std::string place = CellPlace{row.number, cell.column}.name();
            const std::string text = cell.formula ? formulaOf(cell) : std::string();
            if (text.empty()) {
                addValue(writer, place, cell, epoch);
                continue;
            }
            const CellFormula &formula = *cell.formula;
            const bool followsAnother = formula.sharedIndex && formula.range.empty();
            writer.open("c", {{"r", place}});
            writer.add("f", {{"t", formula.kind}, {"ref", formula.range}, {"si", textOf(formula.sharedIndex)}},
                       followsAnother ? "" : text);
            writer.close();
        }
        writer.close();
    }
    return writer.finish();
}

} // namespace

std::string writeXlsx(const StoredWorkbook &workbook, const FormulaChoice &formulaOf)
{
    std::vector<ZipFile> files;
    std::vector<std::string> sheetParts;
    for (const StoredSheet &sheet : workbook.sheets) {
        sheetParts.push_back("sheet" + std::to_string(sheetParts.size() + 1) + ".xml");
        files.push_back({"xl/" + sheetParts.back(), sheetPartOf(sheet, workbook.outline.epoch, formulaOf)});
    }
    files.push_back({"xl/workbook.xml", mainPartOf(workbook.outline, sheetParts)});
    files.push_back({"xl/_rels/workbook.xml.rels", relationsTo("worksheet", sheetParts)});
    files.push_back({"_rels/.rels", relationsTo("officeDocument", {"xl/workbook.xml"})});
    return zipOf(files);
}

} // namespace sowl
