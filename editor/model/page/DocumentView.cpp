#include "editor/model/page/DocumentView.h"

#include "crawler/base/Url.h"
#include "crawler/document/Text.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr size_t mostRows = 1000;
constexpr size_t mostCells = 20'000;
constexpr size_t fewestRows = 5;
constexpr size_t mostColumns = 500;
constexpr size_t mostSheets = 100;
constexpr size_t mostAlike = 100; ///< Of an array's items, or of elements with one name.
constexpr size_t mostLines = 5000;
constexpr size_t mostDepth = 100;
constexpr qsizetype longestValue = 300;
constexpr qsizetype longestLabel = 60;
constexpr size_t longestText = 100'000;

std::string escaped(const QString &text)
{
    return text.toHtmlEscaped().toStdString();
}

std::string cut(std::string_view text, qsizetype length = longestValue)
{
    return escaped(shortened(toQt(text.substr(0, 8 * size_t(length))), length));
}

std::string span(const char *style, const std::string &html)
{
    return std::string("<span class=") + style + '>' + html + "</span>";
}

/// The attributes of an element that can be picked. `role` is `node` or `means`.
std::string mark(const char *role, NodeId node, std::string_view label)
{
    return std::string(" data-") + role + '=' + std::to_string(node) + " data-label=\"" + cut(label, longestLabel)
           + '"';
}

std::string markOfAttribute(NodeId element, std::string_view name, std::string_view label)
{
    return mark("means", element, label) + " data-attribute=\"" + escaped(toQt(name)) + '"';
}

std::string htmlOfValue(const std::string &text)
{
    const bool isLink = isWebUrl(text) && !originOf(text).empty() && !contains(text, ' ');
    return isLink ? "<a rel=noreferrer href=\"" + escaped(toQt(text)) + "\">" + cut(text) + "</a>" : cut(text);
}

std::string htmlOfRows(const Document &document, NodeId sheet, size_t sheetCount)
{
    std::vector<SheetColumn> columns = columnsOf(document, sheet);
    const size_t columnCount = columns.size();
    columns.resize(std::min(columnCount, mostColumns));
    const size_t room = std::min(mostRows, mostCells / std::max<size_t>(columns.size(), 1)) / sheetCount;
    const size_t rowCount = document.elementCount(sheet);
    const size_t shownCount = std::min(rowCount, std::max(room, fewestRows));
    if (rowCount == 0)
        return htmlOfRemark(Tr::tr("There are no rows."));

    std::string html;
    if (shownCount < rowCount)
        html += htmlOfRemark(Tr::tr("Rows shown: the first %L1 of %L2. Steps and their counts cover them all.")
                                 .arg(shownCount)
                                 .arg(rowCount));
    if (columns.size() < columnCount)
        html += htmlOfRemark(Tr::tr("Columns shown: the first %L1 of %L2.").arg(columns.size()).arg(columnCount));
    std::vector<std::string> labels;
    html += "<table><thead><tr><th>";
    for (const SheetColumn &column : columns) {
        labels.push_back(column.header.empty() ? Tr::tr("column %1").arg(labels.size() + 1).toStdString()
                                               : column.header);
        html += "<th" + mark("means", column.sample, labels.back()) + '>'
                + (column.header.empty() ? span("faint", cut(labels.back())) : cut(column.header));
    }
    html += "<tbody>";
    NodeId row = document.firstElement(sheet);
    for (size_t number = 1; number <= shownCount; ++number, row = document.nextElement(row)) {
        html +=
            "<tr" + mark("node", row, Tr::tr("row %1").arg(number).toStdString()) + "><th>" + std::to_string(number);
        NodeId cell = document.firstElement(row);
        for (size_t index = 0; index < columns.size(); ++index) {
            if (cell == noNode) {
                html += "<td" + mark("means", columns[index].sample, labels[index]) + '>';
                continue;
            }
            html += "<td" + mark("node", cell, labels[index]) + (document.isTyped(cell) ? " class=typed>" : ">")
                    + htmlOfValue(textAt(document, cell));
            cell = document.nextElement(cell);
        }
    }
    return html + "</table>";
}

std::string htmlOfSheets(const Document &document)
{
    const size_t count = std::min<size_t>(document.elementCount(0), mostSheets);
    std::string buttons;
    std::string html;
    NodeId sheet = document.firstElement(0);
    for (size_t index = 0; index < count; ++index, sheet = document.nextElement(sheet)) {
        const std::string_view name = document.attribute(sheet, "name").value_or("");
        buttons += "<button value=" + std::to_string(sheet) + '>' + cut(name, longestLabel) + "</button> ";
        html += "<section" + mark("node", sheet, Tr::tr("sheet %1").arg(toQt(name)).toStdString()) + "><h2><span"
                + markOfAttribute(sheet, "name", Tr::tr("the sheet's name").toStdString()) + '>' + cut(name)
                + "</span></h2>" + htmlOfRows(document, sheet, count) + "</section>";
    }
    if (sheet != noNode)
        html += htmlOfRemark(Tr::tr("Sheets shown: the first %L1 of %L2.").arg(count).arg(document.elementCount(0)));
    return count > 1 ? "<nav>" + buttons + "</nav>" + html : html;
}

/// As the listing of a folder or an archive is.
bool isOnlyTable(const Page &page)
{
    const Document &document = page.document();
    const std::vector<NodeId> tables = page.kind() == DocumentKind::Html ? document.elementsNamed("table") : Nodes();
    return tables.size() == 1 && document.is(document.parent(tables.front()), "body")
           && document.elementCount(document.parent(tables.front())) == 1;
}

std::string htmlOfCell(const Document &document, NodeId cell)
{
    const NodeId inner = document.firstElement(cell);
    const auto address = inner == noNode ? std::nullopt : document.attribute(inner, "href");
    std::string html = cut(textAt(document, cell));
    if (address && isWebUrl(*address))
        html = "<a rel=noreferrer href=\"" + escaped(toQt(*address)) + "\">" + html + "</a>";
    if (address)
        html = "<span" + mark("node", inner, "a") + '>' + html + "</span>";
    return (document.is(cell, "th") ? "<th" : "<td") + mark("node", cell, document.name(cell)) + '>' + html;
}

std::string htmlOfTable(const Document &document)
{
    const std::vector<NodeId> rows = document.elementsNamed("tr");
    std::string html = "<table>";
    size_t shownCount = 0;
    for (size_t cellCount = 0; shownCount < std::min(rows.size(), mostRows) && cellCount < mostCells; ++shownCount) {
        html += "<tr" + mark("node", rows[shownCount], "tr") + '>';
        for (NodeId cell = document.firstElement(rows[shownCount]); cell != noNode && ++cellCount < mostCells;
             cell = document.nextElement(cell))
            html += htmlOfCell(document, cell);
    }
    const QString remark = Tr::tr("Rows shown: the first %L1 of %L2. Steps and their counts cover them all.")
                               .arg(shownCount)
                               .arg(rows.size());
    return (shownCount < rows.size() ? htmlOfRemark(remark) : "") + html + "</table>";
}

/// Long lists are cut short wherever they stand, so that what follows them, such as the next page's address, is shown.
class TreeWriter
{
public:
    explicit TreeWriter(const Page &page) : m_document(page.document()), m_isJson(page.kind() == DocumentKind::Json) {}

    std::string html()
    {
        addChildren(0, 0);
        const QString remark =
            Tr::tr("Only the first part of long lists is shown. Steps and their counts cover it all.");
        return (m_isCut ? htmlOfRemark(remark) : "") + "<div class=tree>" + m_html + "</div>";
    }

private:
    void addChildren(NodeId parent, size_t depth)
    {
        const bool isKeyed = m_isJson && isKeyedList(m_document, parent);
        const bool hasMembers = m_isJson && m_document.is(parent, "object") && !isKeyed;
        std::map<std::string_view, size_t> counts;
        size_t omitted = 0;
        for (NodeId child = m_document.firstChild(parent); child != noNode; child = m_document.next(child)) {
            const bool isElement = m_document.isElement(child);
            if (!isElement
                && (m_document.kind(child) != Document::Kind::Text || trimmed(m_document.data(child)).empty()))
                continue;
            const std::string_view name = m_isJson || !isElement ? "" : m_document.name(child);
            const size_t place = hasMembers ? 1 : ++counts[name];
            if (depth > mostDepth || m_lines > 2 * mostLines || place > (m_lines > mostLines ? 1 : mostAlike)) {
                ++omitted;
                continue;
            }
            addOmission(std::exchange(omitted, 0));
            ++m_lines;
            if (isElement)
                addElement(child, depth, isKeyed);
            else
                m_html += "<div class=line>" + cut(m_document.data(child)) + "</div>";
        }
        addOmission(omitted);
    }

    void addOmission(size_t count)
    {
        m_isCut |= count > 0;
        if (count > 0)
            m_html += "<div class='line faint'>" + escaped(Tr::tr("… and %L1 more").arg(count)) + "</div>";
    }

    void addElement(NodeId element, size_t depth, bool isKeyed)
    {
        const std::string name = m_isJson ? nameInJson(element) : std::string(m_document.name(element));
        std::string head = span("name", cut(name));
        if (isKeyed)
            head = "<span" + markOfAttribute(element, "key", Tr::tr("its key").toStdString()) + '>' + head + "</span>";
        head += m_isJson ? shapeOf(element) : attributesOf(element);
        if (m_document.elementCount(element) == 0) {
            const std::string value = htmlOfValue(textAt(m_document, element));
            m_html += "<div class=line" + mark("node", element, name) + '>' + head + (value.empty() ? "" : ": ")
                      + (m_document.isTyped(element) ? span("typed", value) : value) + "</div>";
            return;
        }
        m_html += "<details open" + mark("node", element, name) + "><summary>" + head + "</summary>";
        addChildren(element, depth + 1);
        m_html += "</details>";
    }

    std::string nameInJson(NodeId value) const
    {
        if (const auto key = m_document.attribute(value, "key"))
            return std::string(*key);
        return m_document.parent(value) == 0 ? Tr::tr("document").toStdString()
                                             : '#' + std::to_string(m_document.elementIndex(value) + 1);
    }

    std::string shapeOf(NodeId value) const
    {
        if (m_document.is(value, "array"))
            return span("faint", ' ' + escaped(Tr::tr("list of %L1").arg(m_document.elementCount(value))));
        return m_document.is(value, "null") ? span("faint", " null") : "";
    }

    std::string attributesOf(NodeId element)
    {
        std::string html;
        for (uint32_t index = 0; index < std::min<size_t>(m_document.attributeCount(element), mostAlike); ++index) {
            const std::string_view name = m_document.attributeName(element, index);
            if (!isNamespaceDeclaration(name))
                html += " <span" + markOfAttribute(element, name, name) + '>' + span("faint", cut(name) + '=')
                        + htmlOfValue(std::string(m_document.attributeValue(element, index))) + "</span>";
        }
        return html;
    }

    const Document &m_document;
    const bool m_isJson;
    std::string m_html;
    size_t m_lines = 0;
    bool m_isCut = false;
};

std::string htmlOfText(std::string_view text)
{
    return (text.size() > longestText ? htmlOfRemark(Tr::tr("Only its beginning is shown.")) : "") + "<pre>"
           + escaped(toQt(text.substr(0, longestText))) + "</pre>";
}

} // namespace

std::string htmlOfDocument(const Page &page)
{
    const Download &download = *page.download();
    const std::string type = mediaTypeOf(download.body, download.contentType, download.url);
    if (isOnlyTable(page) && !page.hasMisfitBytes())
        return htmlOfTable(page.document());
    std::string html;
    if (isRdfType(type))
        html = htmlOfRemark(Tr::tr("This is RDF (%1). A harvest step takes it as it is.").arg(toQt(type)));
    else if (page.kind() == DocumentKind::Other)
        html = htmlOfRemark(Tr::tr("This is a document of type %1. It has no parts to pick.").arg(toQt(type)));
    else if (page.kind() == DocumentKind::Html)
        html = htmlOfRemark(Tr::tr("The crawler reads what it gets here as a web page, with these elements."));
    if (page.kind() == DocumentKind::Other)
        return isRdfType(type) || type.starts_with("text/") ? html + htmlOfText(download.body) : html;
    if (page.hasMisfitBytes())
        html += htmlOfFault(
            Tr::tr("Some letters do not fit the encoding %1. Name the right one in the scenario's Settings.")
                .arg(toQt(page.encoding())));
    for (const QString &remark : page.remarks())
        html += htmlOfFault(remark);
    html += page.kind() == DocumentKind::Sheets ? htmlOfSheets(page.document()) : TreeWriter(page).html();
    // Plain text is all one value of such a tree.
    return page.kind() == DocumentKind::Html ? html + htmlOfText(download.body) : html;
}

std::string htmlOfRemark(const QString &remark)
{
    return "<p>" + escaped(remark) + "</p>";
}

std::string htmlOfFault(const QString &fault)
{
    return "<p class=fault>" + escaped(fault) + "</p>";
}

} // namespace sowl
