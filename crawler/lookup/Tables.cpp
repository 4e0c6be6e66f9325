#include "crawler/lookup/Tables.h"

#include "crawler/base/Problem.h"
#include "crawler/document/NameKey.h"
#include "crawler/lookup/SheetFile.h"
#include "ontology/LocalRdf.h"
#include "ontology/Namespaces.h"
#include "ontology/Ranges.h"

#include <QFile>
#include <QUrl>

namespace sowl {
namespace {

Result<LookUpTable> indexed(LookUpTable table)
{
    if (table.entries.isEmpty())
        return Error{Tr::tr("it has no entry with a key and a value")};
    table.entries.index();
    return table;
}

} // namespace

bool isSheetFile(const QString &fileName)
{
    QFile file(fileName);
    const std::string head = file.open(QIODevice::ReadOnly) ? file.read(64 << 10).toStdString() : "";
    return kindOf(mediaTypeOf(head, {}, QUrl::fromLocalFile(fileName).toEncoded().toStdString()))
           == DocumentKind::Sheets;
}

Result<LookUpTable> tableOfSheet(const QString &fileName, const std::vector<std::string> &keys,
                                 const std::string &value)
{
    const Result<SheetFile> sheet = SheetFile::read(fileName);
    if (!sheet)
        return sheet.error();
    std::vector<std::string> wanted = keys;
    wanted.push_back(value);
    const std::vector<std::string> present = sheet->columns();
    for (const std::string &column : wanted) {
        if (!present.empty() && std::ranges::count(present, nameKey(column), nameKey) == 0)
            return Error{Tr::tr("it has no column %1, but %2")
                             .arg(quote(column), transformed<QStringList>(present, quote).join(", "))};
    }
    LookUpTable table{.warnings = sheet->remarks()};
    sheet->forEachRow(wanted, [&](const SheetFile::Row &row) {
        for (uint32_t rank = 0; rank < keys.size() && !row.back().empty(); ++rank)
            table.entries.add(row[rank], row.back(), rank);
    });
    return indexed(std::move(table));
}

Result<LookUpTable> tableOfRdf(const QString &fileName, std::vector<std::string> keys)
{
    const Result<RdfDocument> document = readRdfFile(fileName);
    if (!document)
        return document.error();
    if (keys.empty())
        keys = {skos("prefLabel"), skos("altLabel"), skos("hiddenLabel"), skos("notation"), rdfs("label")};
    LookUpTable table{.warnings = {document->warnings.begin(), document->warnings.end()}};
    bool hasLocalIris = false;
    document->graph.forEach([&](const Triple &triple) {
        if (!triple.subject.isIri() || !triple.object.isLiteral() || !contains(keys, triple.predicate))
            return;
        hasLocalIris |= triple.subject.text.starts_with("file:");
        table.entries.add(triple.object.text, triple.subject.text);
    });
    if (hasLocalIris)
        return Error{Tr::tr("its IRIs are relative, and would name a file of this computer; give it a base")};
    return indexed(std::move(table));
}

} // namespace sowl
