#include "editor/panels/exports/PageCopy.h"

#include "crawler/document/Text.h"
#include "ontology/Ascii.h"
#include "ontology/Result.h"

#include <QRegularExpression>

namespace sowl {
namespace {

/// Processors read `role` too. Beside these, `content`, `href` and `src` say nothing.
bool isRdfaAttribute(std::string_view name)
{
    return isOneOf(
        name, {"about", "datatype", "inlist", "prefix", "property", "resource", "role", "typeof", "version", "vocab"});
}

/// Keeps the words that only browsers understand, such as `stylesheet`.
std::string withoutPredicates(std::string_view relations)
{
    QStringList words = toQt(relations).simplified().split(u' ', Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) {
        return word.contains(u':') || isOneOf(word.toLower().toStdString(), {"describedby", "license", "role"});
    });
    return words.join(u' ').toStdString();
}

std::string withRenamedAttributes(std::string_view styleSheet)
{
    static const QRegularExpression selector(R"(\[\s*\K(?=(?:about|property|resource|role|typeof)\s*[\]=~|^$*]))");
    return toQt(styleSheet).replace(selector, QStringLiteral("data-original-")).toStdString();
}

bool isLeftOut(const Document &document, NodeId node, bool isRendered)
{
    const auto valueOf = [&](std::string_view name) {
        return toLower(trimmed(document.attribute(node, name).value_or("")));
    };
    if (document.is(node, "script"))
        return isRendered || valueOf("type") == "text/turtle";
    if (document.is(node, "meta"))
        return document.attribute(node, "charset")
               || isOneOf(valueOf("http-equiv"), {"content-type", "content-security-policy", "refresh"});
    return document.kind(node) == Document::Kind::Comment || document.is(node, "base")
           || (document.isElement(node) && equalIgnoringCase(document.name(node), "rdf:RDF"));
}

Attributes attributesOf(const Document &document, NodeId node, bool isRendered)
{
    Attributes kept;
    for (uint32_t index = 0; index < document.attributeCount(node); ++index) {
        const std::string name = toLower(document.attributeName(node, index));
        const std::string_view value = document.attributeValue(node, index);
        if (name.starts_with("xmlns:") || (isRendered && name.starts_with("on")))
            continue;
        if (name != "rel" && name != "rev")
            kept.emplace_back(isRdfaAttribute(name) ? "data-original-" + name : name, value);
        else if (std::string words = withoutPredicates(value); !words.empty())
            kept.emplace_back(name, std::move(words));
    }
    return kept;
}

void open(DocumentBuilder &builder, std::string_view name, const Attributes &attributes, bool isForeign = false)
{
    builder.openElement(name, isForeign);
    for (const auto &[key, value] : attributes)
        builder.addAttribute(key, value);
}

void addEmpty(DocumentBuilder &builder, std::string_view name, const Attributes &attributes)
{
    open(builder, name, attributes);
    builder.closeElement();
}

} // namespace

std::string PageCopy::html(const Annotate &annotate) const
{
    DocumentBuilder builder(document.byteSize());
    const NodeId root = document.firstElement(0);
    const NodeId first = document.firstElement(root);
    const NodeId head = first != noNode && document.is(first, "head") ? first : root;
    std::vector<std::pair<NodeId, std::vector<Attributes>>> unclosed;
    for (NodeId node = root; node < document.end(root) || !unclosed.empty();) {
        if (!unclosed.empty() && node >= unclosed.back().first) {
            for (const Attributes &meta : unclosed.back().second)
                addEmpty(builder, "meta", meta);
            builder.closeElement();
            unclosed.pop_back();
        } else if (isLeftOut(document, node, isRendered)) {
            node = document.end(node);
        } else if (!document.isElement(node)) {
            const std::string_view text = document.data(node);
            builder.addText(document.is(document.parent(node), "style") ? withRenamedAttributes(text)
                                                                        : std::string(text));
            ++node;
        } else {
            Attributes attributes = attributesOf(document, node, isRendered);
            unclosed.emplace_back(document.end(node), annotate(node, attributes));
            open(builder, document.name(node), attributes, document.isForeign(node));
            if (node == head) {
                addEmpty(builder, "meta", {{"charset", "utf-8"}});
                addEmpty(builder, "base", {{"href", baseUrl}});
            }
            // A frame loads its own content.
            node = isOneOf(document.name(node), {"iframe", "frame"}) ? document.end(node) : node + 1;
        }
    }
    return htmlOfPage(builder.finish(hasQuirks));
}

bool PageCopy::hasLeaked(const Document &parsed) const
{
    for (NodeId node = 0; node < parsed.size(); ++node) {
        if (isRendered && parsed.is(node, "script"))
            return true;
        for (uint32_t index = 0; index < parsed.attributeCount(node); ++index) {
            const std::string_view name = parsed.attributeName(node, index);
            const std::string_view value = parsed.attributeValue(node, index);
            if (isRdfaAttribute(name) || (isOneOf(name, {"rel", "rev"}) && withoutPredicates(value) != value))
                return true;
        }
    }
    return false;
}

} // namespace sowl
