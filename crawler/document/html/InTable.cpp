// HTML, 13.2.6.4.9 to 15.
#include "crawler/document/html/TreeBuilder.h"

namespace sowl::html {
namespace {

using enum Token::Kind;

constexpr TagSet sections = "tbody tfoot thead"_tags;
constexpr TagSet cells = "td th"_tags;
constexpr TagSet tableParts = sections | cells | "caption col colgroup tr"_tags;

} // namespace

void TreeBuilder::inTable(Token &token)
{
    if (token.kind == StartTag)
        return openInTable(token);
    if (token.kind == Text && (sections | "table template tr"_tags).has(m_open.top().tag)) {
        if (m_tree.hasNul())
            dropNul(token);
        if (isWhiteSpaceOnly(token.text))
            return addText(token.text);
    }
    if (token.kind == Comment)
        inBody(token);
    else if (token.closes("table"_tags) && m_open.close(token.tag, tableScope))
        resetMode();
    else if (!token.closes(tableParts | "table body html"_tags))
        foster(token);
}

void TreeBuilder::openInTable(Token &token)
{
    const Tag tag = token.tag;
    if (tableParts.has(tag)) {
        m_open.popUntil(tableScope);
        m_mode = "col colgroup"_tags.has(tag) ? &TreeBuilder::inColumnGroup : &TreeBuilder::inTableBody;
        if ((cells | "col tr"_tags).has(tag)) {
            openImplied(tag == "col"_tag ? "colgroup"_tag : "tbody"_tag);
            return process(token);
        }
        if (tag == "caption"_tag) {
            m_formatting.emplace_back();
            m_mode = &TreeBuilder::inCaption;
        }
        open(token);
    } else if (tag == "table"_tag) {
        if (!m_open.close(tag, tableScope))
            return;
        resetMode();
        process(token);
    } else if ("style script template"_tags.has(tag)) {
        inHead(token);
    } else if (tag == "input"_tag && equalIgnoringCase(attributeOf(token, "type").value_or(""), "hidden")) {
        addElement(token);
    } else if (tag != "form"_tag) {
        foster(token);
    } else if (m_form == noNode && !m_open.has("template"_tag)) {
        m_form = addElement(token);
        m_tree.beginForm(m_form);
    }
}

/// What has no place in a table goes before it.
void TreeBuilder::foster(Token &token)
{
    m_isFostering = true;
    inBody(token);
    m_isFostering = false;
}

void TreeBuilder::inCaption(Token &token)
{
    if (token.opens(tableParts) || token.closes("caption table"_tags)) {
        if (!m_open.close("caption"_tag, tableScope))
            return;
        clearFormattingToMarker();
        reprocess(&TreeBuilder::inTable, token);
    } else if (!token.closes(tableParts | "body html"_tags)) {
        inBody(token);
    }
}

void TreeBuilder::inColumnGroup(Token &token)
{
    if (keepsWhiteSpaceAndComment(token) || token.closes("col"_tags))
        return;
    if (token.opens("col"_tags)) {
        addElement(token);
    } else if (token.opens("html template"_tags) || token.closes("template"_tags)) {
        inHead(token);
    } else if (m_open.top().tag == "colgroup"_tag) {
        m_open.pop();
        reprocess(&TreeBuilder::inTable, token);
    } else if (token.kind == Text) {
        afterFrameset(token); // Only the white space stays.
    }
}

void TreeBuilder::inTableBody(Token &token)
{
    if (token.opens(cells | "tr"_tags)) {
        m_open.popUntil(sections | "template html"_tags);
        m_mode = &TreeBuilder::inRow;
        if (token.tag == "tr"_tag)
            return open(token);
        openImplied("tr"_tag);
        process(token);
    } else if (token.closes(sections)) {
        if (m_open.close(token.tag, tableScope))
            m_mode = &TreeBuilder::inTable;
    } else if (token.opens(tableParts) || token.closes("table"_tags)) {
        if (m_open.close(sections, tableScope))
            reprocess(&TreeBuilder::inTable, token);
    } else {
        inTable(token);
    }
}

void TreeBuilder::inRow(Token &token)
{
    if (token.opens(cells)) {
        m_open.popUntil("tr template html"_tags);
        open(token);
        m_formatting.emplace_back();
        m_mode = &TreeBuilder::inCell;
    } else if (token.closes("tr"_tags)) {
        if (m_open.close(token.tag, tableScope))
            m_mode = &TreeBuilder::inTableBody;
    } else if (token.opens(tableParts) || token.closes(sections | "table"_tags)) {
        const bool isStray = token.closes(sections) && !m_open.find(token.tag, tableScope);
        if (!isStray && m_open.close("tr"_tag, tableScope))
            reprocess(&TreeBuilder::inTableBody, token);
    } else {
        inTable(token);
    }
}

void TreeBuilder::inCell(Token &token)
{
    if (token.opens(tableParts) || token.closes(cells | sections | "table tr"_tags)) {
        if ((token.kind == EndTag && !m_open.find(token.tag, tableScope)) || !m_open.close(cells, tableScope))
            return;
        clearFormattingToMarker();
        m_mode = &TreeBuilder::inRow;
        if (!token.closes(cells))
            process(token);
    } else if (!token.closes("body caption col colgroup html"_tags)) {
        inBody(token);
    }
}

} // namespace sowl::html
