// The insertion modes before and after the body, and those of templates and frames.
#include "crawler/document/html/Doctype.h"
#include "crawler/document/html/TreeBuilder.h"

namespace sowl::html {

using enum Token::Kind;

namespace {

bool isPassedOver(const Token &token)
{
    return token.kind == Doctype || (token.kind == Text && token.text.size == 0)
           || (token.kind == EndTag && !"head body html br"_tags.has(token.tag));
}

} // namespace

// 13.2.6.4.1.
void TreeBuilder::initial(Token &token)
{
    takeWhiteSpace(token);
    if (token.kind == Comment) {
        m_tree.addComment({}, token.text);
    } else if (token.kind == Doctype) {
        m_hasQuirks = givesQuirks(m_tree.view(token.text));
        m_mode = &TreeBuilder::beforeHtml;
    } else if (token.kind != Text || token.text.size > 0) {
        reprocess(&TreeBuilder::beforeHtml, token);
    }
}

void TreeBuilder::beforeHtml(Token &token)
{
    takeWhiteSpace(token);
    if (token.kind == Comment) {
        m_tree.addComment({}, token.text);
    } else if (token.opens("html"_tags)) {
        m_open.push({m_tree.addElement({}, token, false), token.tag});
        m_mode = &TreeBuilder::beforeHead;
    } else if (!isPassedOver(token)) {
        openImplied("html"_tag);
        reprocess(&TreeBuilder::beforeHead, token);
    }
}

void TreeBuilder::beforeHead(Token &token)
{
    takeWhiteSpace(token);
    if (keepsWhiteSpaceAndComment(token) || isPassedOver(token))
        return;
    if (token.opens("html"_tags))
        return inBody(token);
    m_head = m_tree.size();
    m_mode = &TreeBuilder::inHead;
    if (token.opens("head"_tags))
        return open(token);
    openImplied("head"_tag);
    process(token);
}

void TreeBuilder::inHead(Token &token)
{
    if (keepsWhiteSpaceAndComment(token))
        return;
    if (token.opens("html"_tags)) {
        inBody(token);
    } else if (token.opens("base basefont bgsound link meta"_tags)) {
        addElement(token);
    } else if (token.opens("title noframes style script"_tags)
               || (token.opens("noscript"_tags) && m_options.hasScripting)) {
        addRawText(token);
    } else if (token.opens("noscript"_tags)) {
        open(token);
        m_mode = &TreeBuilder::inHeadNoscript;
    } else if (token.opens("template"_tags)) {
        open(token);
        m_formatting.emplace_back();
        m_allowsFrameset = false;
        m_mode = m_templateModes.emplace_back(&TreeBuilder::inTemplate);
    } else if (token.closes("template"_tags)) {
        closeTemplate();
    } else if (!token.opens("head"_tags) && !isPassedOver(token)) {
        m_open.pop();
        reprocess(&TreeBuilder::afterHead, token);
    }
}

void TreeBuilder::inHeadNoscript(Token &token)
{
    if (keepsWhiteSpaceAndComment(token))
        return;
    if (token.opens("html basefont bgsound link meta noframes style"_tags))
        return inHead(token);
    if (token.opens("head noscript"_tags) || (token.kind == EndTag && !token.closes("noscript br"_tags)))
        return;
    m_open.pop();
    reprocess(&TreeBuilder::inHead, token);
}

void TreeBuilder::afterHead(Token &token)
{
    if (keepsWhiteSpaceAndComment(token))
        return;
    if (token.opens("html"_tags)) {
        inBody(token);
    } else if (token.opens("body frameset"_tags)) {
        open(token);
        m_allowsFrameset = false;
        m_mode = token.tag == "body"_tag ? &TreeBuilder::inBody : &TreeBuilder::inFrameset;
    } else if (token.opens(headContent)) {
        m_open.push({m_head, "head"_tag});
        inHead(token);
        m_open.erase(m_open.find(m_head));
    } else if (!token.opens("head"_tags) && !token.closes("head"_tags) && !isPassedOver(token)) {
        openImplied("body"_tag);
        reprocess(&TreeBuilder::inBody, token);
    }
}

// 13.2.6.4.16.
void TreeBuilder::inTemplate(Token &token)
{
    if (token.opens(headContent) || token.closes("template"_tags))
        return inHead(token);
    if (token.kind == EndTag)
        return;
    if (token.kind != StartTag)
        return inBody(token);
    Mode mode = &TreeBuilder::inBody;
    if (token.opens("caption colgroup tbody tfoot thead"_tags))
        mode = &TreeBuilder::inTable;
    else if (token.opens("col"_tags))
        mode = &TreeBuilder::inColumnGroup;
    else if (token.opens("tr"_tags))
        mode = &TreeBuilder::inTableBody;
    else if (token.opens("td th"_tags))
        mode = &TreeBuilder::inRow;
    reprocess(m_templateModes.back() = mode, token);
}

void TreeBuilder::closeTemplate()
{
    if (!m_open.close("template"_tag, {}))
        return;
    clearFormattingToMarker();
    m_templateModes.pop_back();
    resetMode();
}

/// Also "after after body".
void TreeBuilder::afterBody(Token &token)
{
    if (token.kind == Comment) {
        m_tree.addComment({m_isAfterHtml ? 0 : m_open[0].node}, token.text);
    } else if ((token.kind == Text && isWhiteSpaceOnly(token.text)) || token.opens("html"_tags)) {
        inBody(token);
    } else if (token.closes("html"_tags)) {
        m_isAfterHtml = true;
    } else if (token.kind != Doctype) {
        m_isAfterHtml = false;
        reprocess(&TreeBuilder::inBody, token);
    }
}

void TreeBuilder::inFrameset(Token &token)
{
    if (token.opens("frameset"_tags)) {
        open(token);
    } else if (token.opens("frame"_tags)) {
        addElement(token);
    } else if (token.closes("frameset"_tags)) {
        m_open.pop();
        if (m_open.top().tag != "frameset"_tag)
            m_mode = &TreeBuilder::afterFrameset;
    } else if (token.kind != EndTag) {
        afterFrameset(token);
    }
}

/// Also "after after frameset".
void TreeBuilder::afterFrameset(Token &token)
{
    if (token.kind == Text) {
        std::string space(m_tree.view(token.text));
        std::erase_if(space, std::not_fn(isWhiteSpace));
        if (m_isAfterHtml && !space.empty())
            reopenFormatting();
        addText(m_tree.replace(token.text, space));
    } else if (token.kind == Comment) {
        m_tree.addComment({m_isAfterHtml ? 0 : m_open.top().node}, token.text);
    } else if (token.opens("html noframes"_tags)) {
        inHead(token);
    } else if (token.closes("html"_tags)) {
        m_isAfterHtml = true;
    }
}

} // namespace sowl::html
