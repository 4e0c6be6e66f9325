// HTML, 13.2.6.4.7. The commonest tags are asked for first.
#include "crawler/document/html/TreeBuilder.h"

namespace sowl::html {
namespace {

using enum Token::Kind;

constexpr TagSet containers = "address article aside blockquote center details dialog dir div dl fieldset figcaption "
                              "figure footer header hgroup main menu nav ol search section summary ul"_tags;
constexpr TagSet otherBlocks = headings | "li dd dt pre listing form plaintext table hr xmp"_tags;
constexpr TagSet controls = "button input textarea select option optgroup"_tags;
constexpr TagSet objects = "applet marquee object"_tags;

} // namespace

void TreeBuilder::inBody(Token &token)
{
    switch (token.kind) {
    case StartTag: return openInBody(token);
    case EndTag: return closeInBody(token);
    case Comment: return m_tree.addComment(placeIn(m_open.top()), token.text);
    case Text:
        if (m_tree.hasNul())
            dropNul(token);
        if (token.text.size == 0)
            return;
        reopenFormatting();
        addText(token.text);
        m_allowsFrameset = m_allowsFrameset && isWhiteSpaceOnly(token.text);
        return;
    default: return;
    }
}

void TreeBuilder::openInBody(Token &token)
{
    const Tag tag = token.tag;
    if (":other span"_tags.has(tag)) {
        reopenFormatting();
        open(token);
    } else if ((containers | "p"_tags).has(tag)) {
        closeParagraph();
        open(token);
    } else if (formattingTags.has(tag)) {
        openFormatting(token);
    } else if (otherBlocks.has(tag)) {
        openBlock(token);
    } else if ("area br embed img image keygen wbr"_tags.has(tag)) {
        if (tag == "image"_tag) {
            token.tag = "img"_tag;
            token.name = m_tree.replace(token.name, "img");
        }
        reopenFormatting();
        addElement(token);
        m_allowsFrameset = false;
    } else if (headContent.has(tag)) {
        inHead(token);
    } else if (controls.has(tag)) {
        openControl(token);
    } else if ("html body frameset"_tags.has(tag)) {
        openRoot(token);
    } else if ("param source track"_tags.has(tag)) {
        addElement(token);
    } else if ("iframe noembed"_tags.has(tag) || (tag == "noscript"_tag && m_options.hasScripting)) {
        m_allowsFrameset &= tag != "iframe"_tag;
        addRawText(token);
    } else if ("math svg"_tags.has(tag)) {
        reopenFormatting();
        openForeign(token, tag == "svg"_tag);
    } else if ("rb rtc rp rt"_tags.has(tag)) {
        if (m_open.find("ruby"_tag, defaultScope))
            m_open.popWhile("rp rt"_tags.has(tag) ? impliedEnds - "rtc"_tags : impliedEnds);
        open(token);
    } else if (!"caption col colgroup frame head tbody td tfoot th thead tr"_tags.has(tag)) {
        reopenFormatting();
        open(token);
        if (objects.has(tag)) {
            m_formatting.emplace_back();
            m_allowsFrameset = false;
        }
    }
}

void TreeBuilder::openBlock(Token &token)
{
    const Tag tag = token.tag;
    const bool isInTemplate = m_open.has("template"_tag);
    if (tag == "form"_tag && m_form != noNode && !isInTemplate)
        return;
    if ("li dd dt"_tags.has(tag))
        m_open.close(tag == "li"_tag ? "li"_tags : "dd dt"_tags, specialTags - "address div p"_tags);
    if (tag != "table"_tag || !m_hasQuirks)
        closeParagraph();
    m_allowsFrameset &= (headings | "form plaintext"_tags).has(tag);
    if (tag == "hr"_tag) {
        if (m_open.find("select"_tag, defaultScope))
            m_open.popWhile(impliedEnds);
        addElement(token);
        return;
    }
    if (tag == "xmp"_tag) {
        reopenFormatting();
        return addRawText(token);
    }
    if (headings.has(tag) && headings.has(m_open.top().tag))
        m_open.pop();
    open(token);
    m_skipsLineFeed = "pre listing"_tags.has(tag);
    if (tag == "table"_tag) {
        m_mode = &TreeBuilder::inTable;
    } else if (tag == "form"_tag && !isInTemplate) {
        m_form = m_open.top().node;
        m_tree.beginForm(m_form);
    } else if (tag == "plaintext"_tag) {
        const Tree::Slice rest = m_tokenizer.takeRest();
        if (rest.size > 0)
            reopenFormatting();
        addText(rest);
    }
}

void TreeBuilder::openControl(Token &token)
{
    const Tag tag = token.tag;
    if (tag == "textarea"_tag) {
        m_allowsFrameset = false;
        return addRawText(token);
    }
    if (tag == "button"_tag) {
        m_open.close(tag, defaultScope);
    } else if ("input select"_tags.has(tag)) {
        if (m_open.close("select"_tag, defaultScope) && tag == "select"_tag)
            return;
    } else if (m_open.find("select"_tag, defaultScope)) {
        m_open.popWhile(tag == "option"_tag ? impliedEnds - "optgroup"_tags : impliedEnds);
    } else if (m_open.top().tag == "option"_tag) {
        m_open.pop();
    }
    reopenFormatting();
    if (tag == "input"_tag) {
        addElement(token);
        m_allowsFrameset = m_allowsFrameset && equalIgnoringCase(attributeOf(token, "type").value_or(""), "hidden");
    } else {
        open(token);
        m_allowsFrameset &= "option optgroup"_tags.has(tag);
    }
}

void TreeBuilder::openRoot(Token &token)
{
    const bool hasBody = m_open.size() > 1 && m_open[1].tag == "body"_tag;
    if (m_open.has("template"_tag))
        return;
    if (token.tag == "html"_tag) {
        m_tree.mergeAttributes(m_open[0].node, token);
    } else if (token.tag == "body"_tag && hasBody) {
        m_allowsFrameset = false;
        m_tree.mergeAttributes(m_open[1].node, token);
    } else if (hasBody && m_allowsFrameset) {
        m_tree.move(m_open[1].node, {noNode});
        m_open.popThrough(1);
        open(token);
        m_mode = &TreeBuilder::inFrameset;
    }
}

void TreeBuilder::closeInBody(Token &token)
{
    const Tag tag = token.tag;
    if ((containers | "button listing pre select dd dt"_tags).has(tag)) {
        m_open.close(tag, defaultScope);
    } else if (formattingTags.has(tag)) {
        closeFormatting(token);
    } else if (tag == "li"_tag) {
        m_open.close(tag, defaultScope | "ol ul"_tags);
    } else if (tag == "p"_tag) {
        if (!m_open.find(tag, defaultScope | "button"_tags))
            openImplied(tag);
        closeParagraph();
    } else if (headings.has(tag)) {
        m_open.close(headings, defaultScope);
    } else if (tag == "form"_tag) {
        closeForm(token);
    } else if (objects.has(tag)) {
        if (m_open.close(tag, defaultScope))
            clearFormattingToMarker();
    } else if (tag == "template"_tag) {
        closeTemplate();
    } else if ("body html"_tags.has(tag)) {
        if (!m_open.find("body"_tag, defaultScope))
            return;
        m_mode = &TreeBuilder::afterBody;
        m_isAfterHtml = tag == "html"_tag;
    } else if (tag == "br"_tag) {
        token.kind = StartTag;
        openInBody(token);
    } else {
        closeAnyOther(token);
    }
}

void TreeBuilder::closeForm(const Token &token)
{
    if (m_open.has("template"_tag)) {
        m_open.close("form"_tag, defaultScope);
        return;
    }
    if (m_form != noNode)
        m_tree.endForm(token.name);
    if (const size_t index = m_open.find(std::exchange(m_form, noNode), defaultScope)) {
        m_open.popWhile(impliedEnds);
        m_open.erase(index);
    }
}

void TreeBuilder::closeAnyOther(const Token &token)
{
    if (!m_open.has(token.tag))
        return;
    for (size_t index = m_open.size() - 1; index > 0; --index) {
        const OpenElement &element = m_open[index];
        if (element.tag == token.tag
            && (token.tag != ":other"_tag || m_tree.name(element.node) == m_tree.view(token.name)))
            return m_open.popThrough(index);
        if (specialTags.has(element.tag))
            return;
    }
}

} // namespace sowl::html
