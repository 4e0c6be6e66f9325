#include "crawler/access/Listing.h"

#include "crawler/base/Digest.h"
#include "crawler/base/Reason.h"
#include "ontology/MarkupEscaping.h"

namespace sowl {

std::string pageHead(std::string_view title)
{
    // Only a byte-order mark wins over a scenario's `encoding`, which is meant for other pages.
    return std::string("\xEF\xBB\xBF<!doctype html>\n<title>").append(title).append("</title>\n<body>\n");
}

Response madePage(std::string html, AccessData accessData)
{
    return {Response::Kind::Content, "text/html; charset=utf-8", std::move(html), std::move(accessData)};
}

Error tooLarge(size_t mostBytes)
{
    return {Tr::tr("the document is larger than %1 MB (--max-body)").arg(double(mostBytes) / (1 << 20), 0, 'g', 4), 0,
            reason::bodySize};
}

Listing::Listing(std::string_view title, std::initializer_list<std::string_view> columns)
    : m_html(pageHead(escapeHtml(title)) + "<table>\n<thead><tr>")
{
    for (const std::string_view column : columns)
        m_html.append("<th>").append(column).append("</th>");
    m_html += "</tr></thead>\n<tbody>\n";
}

void Listing::add(std::string_view kind, std::string_view address, std::initializer_list<std::string_view> cells)
{
    m_html.append("<tr class=\"").append(kind).append("\">");
    for (const std::string_view &cell : cells) {
        const bool isLink = &cell == cells.begin() && !address.empty();
        const std::string text = escapeHtml(cell);
        m_html += "<td>" + (isLink ? "<a href=\"" + escapeHtml(address) + "\">" + text + "</a>" : text) + "</td>";
    }
    m_html += "</tr>\n";
}

Response Listing::finish(const AccessData &known, size_t mostBytes)
{
    m_html += "</tbody>\n</table>\n";
    if (m_html.size() > mostBytes)
        return Response::failed(tooLarge(mostBytes));
    AccessData accessData{digestOf(m_html).hex()};
    if (accessData.tag == known.tag)
        return Response::unchanged(known);
    return madePage(std::move(m_html), std::move(accessData));
}

} // namespace sowl
