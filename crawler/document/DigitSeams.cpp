#include "crawler/document/DigitSeams.h"

#include "ontology/TextScan.h"

namespace sowl {
namespace {

bool isNoteMark(const Document &document, NodeId element)
{
    const std::string classes = toLower(document.attribute(element, "class").value_or(""));
    return document.attribute(element, "href").value_or("").starts_with('#') || holds(classes, "note")
           || hasWord(classes, "reference", false);
}

Edge edgeOf(const Document &document, NodeId element)
{
    if (isNoteMark(document, element))
        return Edge::Note;
    const std::string_view tag = document.name(element);
    const auto style = [&](std::string_view property) { return styleOf(document, element, property); };
    if (tag == "sup" || style("vertical-align") == "super")
        return Edge::Raises;
    if (tag == "sub" || style("vertical-align") == "sub")
        return Edge::Lowers;
    const std::string lines = style("text-decoration") + style("text-decoration-line");
    const bool isStruck = isOneOf(tag, {"del", "s", "strike"}) || holds(lines, "line-through");
    const bool isUnseen =
        tag == "noscript" || style("visibility") == "hidden" || isOneOf(style("font-size"), {"0", "0px"});
    if (isStruck || isUnseen || style("display") == "block")
        return Edge::Apart;
    // A search marks a part of a word.
    if (tag == "mark")
        return Edge::None;
    return tag == "small" || document.attribute(element, "class") ? Edge::Styled : Edge::Plain;
}

/// Whether a picture, or in XML any empty element, stands between the texts.
bool hasObjectBetween(const Document &document, NodeId before, NodeId after)
{
    for (NodeId node = before + 1; node < after; ++node) {
        if (!document.isElement(node) || document.end(node) > after)
            continue;
        if (isHidden(document, node))
            node = document.end(node) - 1;
        else if (document.isForeign(node) || document.is(node, "img"))
            return true;
    }
    return false;
}

} // namespace

Edge edgeBetween(const Document &document, NodeId before, NodeId after)
{
    Edge edge = hasObjectBetween(document, before, after) ? Edge::Apart : Edge::None;
    // After a raised footnote the digits are apart, but not after the raised sign of "24€95".
    const Edge afterRaised = isDigit(document.data(before).back()) ? Edge::Apart : Edge::Styled;
    for (NodeId left = document.parent(before); document.end(left) <= after; left = document.parent(left)) {
        const Edge own = edgeOf(document, left);
        edge = std::max(edge, own > Edge::Apart ? afterRaised : own);
    }
    for (NodeId entered = document.parent(after); entered > before; entered = document.parent(entered))
        edge = std::max(edge, edgeOf(document, entered));
    return edge == Edge::Note ? Edge::Apart : edge;
}

} // namespace sowl
