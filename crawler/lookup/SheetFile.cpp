#include "crawler/lookup/SheetFile.h"

#include "crawler/document/NameKey.h"
#include "ontology/Ranges.h"

#include <QFile>
#include <QUrl>

namespace sowl {
namespace {

constexpr qint64 mostBytes = qint64(500) << 20;

std::vector<std::string> columnsOf(const Document &document, NodeId sheet)
{
    std::vector<std::string> names;
    const NodeId row = document.firstElement(sheet);
    for (NodeId cell = row == noNode ? noNode : document.firstElement(row); cell != noNode;
         cell = document.nextElement(cell))
        names.emplace_back(document.attribute(cell, "column").value_or(""));
    return names;
}

} // namespace

Result<SheetFile> SheetFile::read(const QString &fileName, const std::optional<HeaderRange> &headerRows)
{
    QFile file(fileName);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() > mostBytes)
        return Error{Tr::tr("a table may have at most %1 MB").arg(mostBytes >> 20)};
    const QByteArray content = file.readAll();
    const std::string_view bytes(content.data(), size_t(content.size()));
    const std::string url = QUrl::fromLocalFile(fileName).toEncoded().toStdString();
    const char *type = kindOf(mediaTypeOf(bytes, {}, url)) == DocumentKind::Sheets ? "" : "text/csv";
    Result<Page> page = Page::parse(bytes, type, url, {}, 4096, nullptr, headerRows);
    if (!page)
        return page.error();
    if (page->hasMisfitBytes())
        return Error{Tr::tr("its encoding is unclear; save it as UTF-8")};
    return SheetFile(std::move(*page));
}

std::vector<std::string> SheetFile::columns() const
{
    std::vector<std::string> all;
    for (const NodeId sheet : m_page.document().elementsNamed("sheet")) {
        for (std::string &name : columnsOf(m_page.document(), sheet)) {
            if (!name.empty() && !contains(all, name))
                all.push_back(std::move(name));
        }
    }
    return all;
}

bool SheetFile::beginsWith(std::string_view text) const
{
    const std::vector<NodeId> cells = m_page.document().elementsNamed("cell");
    return cells.empty() || nameKey(textOf(m_page.document(), {cells.front()})) == text;
}

bool SheetFile::hasUnnamedCells() const
{
    const Document &document = m_page.document();
    return std::ranges::any_of(document.elementsNamed("cell"), [&](NodeId cell) {
        return !document.attribute(cell, "column") && document.firstChild(cell) != noNode;
    });
}

void SheetFile::forEachRow(const std::vector<std::string> &columns, const std::function<void(const Row &)> &visit) const
{
    const Document &document = m_page.document();
    for (const NodeId sheet : document.elementsNamed("sheet")) {
        const auto names = transformed<std::vector<std::string>>(columnsOf(document, sheet), nameKey);
        const auto places = transformed<std::vector<size_t>>(columns, [&](const std::string &column) {
            const auto found = std::ranges::find(names, nameKey(column));
            return found == names.end() ? SIZE_MAX : size_t(found - names.begin());
        });
        for (NodeId row = document.firstElement(sheet); row != noNode; row = document.nextElement(row)) {
            Row texts(columns.size());
            for (NodeId cell = document.firstElement(row); cell != noNode; cell = document.nextElement(cell)) {
                for (size_t index = 0; index < places.size(); ++index) {
                    if (places[index] == document.elementIndex(cell))
                        texts[index] = textOf(document, {cell});
                }
            }
            visit(texts);
        }
    }
}

} // namespace sowl
