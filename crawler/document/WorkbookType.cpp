#include "crawler/document/WorkbookType.h"

#include "crawler/document/CompoundFile.h"
#include "crawler/document/WorkbookErrors.h"
#include "crawler/document/Zip.h"
#include "ontology/TextScan.h"

#include <QRegularExpression>

namespace sowl {
namespace {

using namespace std::string_view_literals;

constexpr size_t mostBytesOfList = 4 << 20;

std::string_view typeOfArchive(std::string_view bytes)
{
    Zip zip(bytes);
    if (zip.has("xl/workbook.xml"))
        return xlsxType;
    if (zip.contentOf("mimetype", 200).value_or("").starts_with(odsType))
        return odsType;
    static const QRegularExpression mainPart(QStringLiteral(R"((?:spreadsheetml|ms-excel)\.[.\w]{1,40}\.main\+xml)"));
    const QString types = toQt(zip.contentOf("[Content_Types].xml", mostBytesOfList).value_or(""));
    return types.contains(mainPart) ? xlsxType : "";
}

/// Up to Excel 4, a file is its bare records. The first has the version in its kind.
bool isEarlyXls(std::string_view bytes)
{
    return isOneOf(bytes.substr(0, 4), {"\x09\x00\x04\x00"sv, "\x09\x02\x06\x00"sv, "\x09\x04\x06\x00"sv});
}

Error lockedWorkbook()
{
    return unreadableWorkbook(Tr::tr("it is protected by a password; save a copy without one"));
}

/// The record that holds the key follows the first one.
bool isEncryptedXls(std::string_view stream)
{
    const size_t second = stream.size() > 4 ? 4 + uint8_t(stream[2]) : 0;
    const std::string_view next = stream.substr(std::min(second, stream.size()));
    return next.starts_with("\x2F\x00"sv) || next.starts_with("\x86\x00\x00\x00\x2F\x00"sv);
}

} // namespace

bool isWorkbookType(std::string_view type)
{
    return isOneOf(type, {xlsType, xlsxType, odsType, "application/vnd.ms-excel.sheet.macroenabled.12",
                          "application/vnd.ms-excel.template.macroenabled.12",
                          "application/vnd.openxmlformats-officedocument.spreadsheetml.template", "application/excel",
                          "application/x-excel", "application/msexcel", "application/ms-excel", "application/x-msexcel",
                          "application/x-ms-excel", "application/xls", "application/x-xls"});
}

std::string_view workbookTypeOf(std::string_view bytes)
{
    if (isZip(bytes))
        return typeOfArchive(bytes);
    if (isCompoundFile(bytes))
        return compoundFileHas(bytes, "Workbook") || compoundFileHas(bytes, "Book") ? xlsType : "";
    if (isEarlyXls(bytes))
        return xlsType;
    const std::string_view head = bytes.substr(0, 1024);
    const size_t root = head.find("Workbook");
    return root != head.npos && holds(head.substr(root), "\"urn:schemas-microsoft-com:office:spreadsheet\"") ? xlsType
                                                                                                             : "";
}

Error whyUnreadable(std::string_view bytes)
{
    if (isCompoundFile(bytes)) {
        const bool isLocked = holds(bytes, "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k\0a\0g\0e"sv)
                              || isEncryptedXls(streamOfCompoundFile(bytes, "Workbook").value_or(""));
        return isLocked ? lockedWorkbook() : damagedWorkbook();
    }
    Zip zip(bytes);
    if (zip.has("xl/workbook.bin"))
        return unreadableWorkbook(Tr::tr("it is in Excel's binary format XLSB; save it as XLSX"));
    const std::string manifest = zip.contentOf("META-INF/manifest.xml", mostBytesOfList).value_or("");
    return holds(manifest, ":encryption-data") ? lockedWorkbook() : damagedWorkbook();
}

} // namespace sowl
