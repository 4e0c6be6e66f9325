// SVG and MathML (HTML, 13.2.6.5).
#include "crawler/document/html/TreeBuilder.h"

namespace sowl::html {
namespace {

using enum Token::Kind;

constexpr TagSet breakouts =
    headings
    | "b big blockquote body br center code dd div dl dt em embed head hr i img li listing menu meta nobr ol p "
      "pre ruby s small span strong strike sub sup table tt u ul var"_tags;

} // namespace

/// The innermost open element is foreign.
bool TreeBuilder::isForeign(const Token &token) const
{
    if (token.kind != StartTag && token.kind != Text)
        return token.kind != End;
    switch (m_open.top().tag) {
    case ":math-text"_tag: return token.kind == StartTag && isOneOf(m_tree.view(token.name), {"mglyph", "malignmark"});
    case ":annotation"_tag: return !token.opens("svg"_tags);
    default: return m_open.top().tag != ":html-point"_tag;
    }
}

void TreeBuilder::openForeign(Token &token, bool isSvg)
{
    const auto respell = [this](Tree::Slice name, std::string_view spelling) {
        if (spelling.data() != m_tree.view(name).data())
            m_tree.replace(name, spelling);
    };
    if (isSvg)
        respell(token.name, foreignTagName(m_tree.view(token.name)));
    const NodeId node = m_tree.addElement(placeIn(m_open.top()), token, true);
    for (const Tree::Attribute &attribute : m_tree.attributesOf(node))
        respell(attribute.name, foreignAttributeName(m_tree.view(attribute.name), isSvg));
    if (token.closesItself)
        return;
    const std::string_view name = m_tree.view(token.name);
    Tag kind = ":foreign"_tag;
    if (isSvg && isOneOf(name, {"foreignObject", "desc", "title"})) {
        kind = ":html-point"_tag;
    } else if (!isSvg && isOneOf(name, {"mi", "mo", "mn", "ms", "mtext"})) {
        kind = ":math-text"_tag;
    } else if (!isSvg && name == "annotation-xml") {
        const std::string encoding = toLower(attributeOf(token, "encoding").value_or(""));
        kind = isOneOf(encoding, {"text/html", "application/xhtml+xml"}) ? ":html-point"_tag : ":annotation"_tag;
    }
    m_open.push({node, kind, isSvg});
}

void TreeBuilder::inForeignContent(Token &token)
{
    const bool isHtmlFont =
        token.opens("font"_tags)
        && (attributeOf(token, "color") || attributeOf(token, "face") || attributeOf(token, "size"));
    if (token.kind == Text) {
        addText(token.text);
        m_allowsFrameset = m_allowsFrameset && std::ranges::all_of(m_tree.view(token.text), [](char c) {
                               return isWhiteSpace(c) || c == Tree::nul.front();
                           });
    } else if (token.kind == Comment) {
        m_tree.addComment({m_open.top().node}, token.text);
    } else if (token.opens(breakouts) || isHtmlFont || token.closes("br p"_tags)) {
        m_open.popWhile(":foreign :annotation"_tags);
        (this->*m_mode)(token);
    } else if (token.kind == StartTag) {
        openForeign(token, m_open.top().isSvg);
    } else if (token.kind == EndTag) {
        for (size_t index = m_open.size() - 1; foreignTags.has(m_open[index].tag); --index) {
            if (equalIgnoringCase(m_tree.name(m_open[index].node), m_tree.view(token.name)))
                return m_open.popThrough(index);
        }
        (this->*m_mode)(token);
    }
}

} // namespace sowl::html
