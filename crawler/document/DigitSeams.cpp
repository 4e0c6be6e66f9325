#include "crawler/document/DigitSeams.h"

#include "crawler/document/Style.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

Edge edgeOf(const Document &document, NodeId element)
{
    const std::string_view tag = document.name(element);
    const std::string alignment = styleOf(document, element, "vertical-align");
    if (tag == "sup" || alignment == "super")
        return Edge::Raises;
    if (tag == "sub" || alignment == "sub")
        return Edge::Lowers;
    const std::string lines =
        styleOf(document, element, "text-decoration") + styleOf(document, element, "text-decoration-line");
    if (isOneOf(tag, {"del", "s", "strike"}) || lines.find("line-through") != lines.npos
        || styleOf(document, element, "visibility") == "hidden" || styleOf(document, element, "display") == "block")
        return Edge::Apart;
    return tag == "small" || document.attribute(element, "class") ? Edge::Styled : Edge::Plain;
}

} // namespace

Edge edgeBetween(const Document &document, NodeId before, NodeId after)
{
    Edge edge = Edge::None;
    // Leaving a raised part only sets the digits apart.
    for (NodeId left = document.parent(before); document.end(left) <= after; left = document.parent(left))
        edge = std::max(edge, std::min(edgeOf(document, left), Edge::Apart));
    for (NodeId entered = document.parent(after); entered > before; entered = document.parent(entered))
        edge = std::max(edge, edgeOf(document, entered));
    return edge;
}

} // namespace sowl
