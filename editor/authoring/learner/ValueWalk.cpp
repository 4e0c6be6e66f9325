#include "editor/authoring/learner/ValueWalk.h"

#include "crawler/base/Strings.h"
#include "crawler/base/Url.h"
#include "crawler/document/DigitSeams.h"
#include "crawler/document/Text.h"
#include "crawler/fingerprint/Look.h"
#include "editor/authoring/selectors/FoldedText.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr uint32_t longText = 150;

/// Such as a sort key. Microdata is hidden to be read by programs, and a tab or a panel to be opened.
bool isHiddenDetail(const Document &document, NodeId node)
{
    if (!isHidden(document, node))
        return false;
    for (NodeId inner = node; inner < document.end(node); ++inner) {
        if (document.attribute(inner, "itemprop"))
            return false;
    }
    return isCell(document, node) || !document.breaksLine(node) || !isCompound(document, node);
}

/// Whether it is nothing but a folded text, with the dots and controls of one.
bool isFoldedText(Page &page, NodeId element)
{
    const Document &document = page.document();
    NodeId child = document.firstElement(element);
    while (child != noNode && !isHidden(document, child))
        child = document.nextElement(child);
    const auto folded = child == noNode ? std::nullopt : foldedTextIn(page, {element});
    for (child = document.firstElement(element); folded && child != noNode; child = document.nextElement(child)) {
        const bool isProse = (!document.breaksLine(child) || isOneOf(document.name(child), {"p", "br"}))
                             && namesOf(document, child).empty();
        if (!isProse && !isHidden(document, child) && !contains(folded->extras, child))
            return false;
    }
    return folded.has_value();
}

/// The attribute that holds the element's value, if its text does not.
const char *valueAttributeOf(Page &page, NodeId element)
{
    static const QRegularExpression rating(R"((?i)(star|rating).*\b(one|two|three|four|five)\b)");
    const Document &document = page.document();
    const auto has = [&](const char *name) { return !trimmed(document.attribute(element, name).value_or("")).empty(); };
    if (document.is(element, "img"))
        return has("data-src") ? "data-src" : "src";
    if (document.is(element, "time") && has("datetime"))
        return "datetime";
    if (has("itemprop") && has("content"))
        return "content";
    // Some registers show a record as a form that cannot be changed.
    if (document.is(element, "input")
        && (document.attribute(element, "readonly") || document.attribute(element, "disabled"))
        && document.attribute(element, "type").value_or("text") == "text")
        return "value";
    const bool isRating =
        page.shownBytesIn(element) == 0 && has("class") && toQt(*document.attribute(element, "class")).contains(rating);
    return isRating ? "class" : nullptr;
}

} // namespace

bool ValueWalk::isPassed(NodeId node) const
{
    if (!m_document.isElement(node))
        return m_document.kind(node) != Document::Kind::Text;
    return m_document.isUnread(node) || isFootnote(m_document, node) || isHiddenDetail(m_document, node)
           || isOneOf(m_document.name(node), {"button", "select", "svg", "head", "label", "noscript", "textarea"});
}

/// Prose has links, emphasis and paragraphs of any kind.
bool ValueWalk::isOneText(NodeId element) const
{
    uint32_t proseBytes = 0;
    for (NodeId child = m_document.firstChild(element); child != noNode; child = m_document.next(child)) {
        const uint32_t bytes = m_page.shownBytesIn(child);
        const bool isParagraph =
            m_document.is(child, "p") && !m_document.attribute(child, "class") && m_survey.tallyOf({child}).links == 0;
        if (!m_document.isElement(child) || isParagraph)
            proseBytes += bytes;
        else if (bytes > 0 && (m_document.breaksLine(child) || proseBytes == 0) && !isHidden(m_document, child))
            return isFoldedText(m_page, element);
    }
    const bool hasLabels = m_survey.tallyOf({element}).labels > 1;
    return (proseBytes > 2 * longText && !hasLabels && m_survey.tallyOf({element}).documents == 0)
           || isFoldedText(m_page, element);
}

bool ValueWalk::cutsValue(NodeId element) const
{
    const NodeId parent = m_document.parent(element);
    if (m_page.shownBytesIn(parent) > longText
        || m_survey.tallyOf({parent}).stamps + m_survey.tallyOf({parent}).times == 0)
        return false;
    const QString whole = toQt(textAt(m_document, parent));
    const QString own = toQt(textAt(m_document, element));
    for (const ValueKind kind : {ValueKind::Date, ValueKind::Time, ValueKind::Price}) {
        for (const auto &[begin, end] : m_survey.kinds().find(kind, whole)) {
            if (end - begin > own.size() && whole.sliced(begin, end - begin).contains(own))
                return true;
        }
    }
    return false;
}

bool ValueWalk::isPart(NodeId node)
{
    if (!m_document.isElement(node))
        return false;
    bool holdsBlock = false;
    for (NodeId inner = node; inner < m_document.end(node) && !holdsBlock; ++inner)
        holdsBlock = m_document.breaksLine(inner) && !m_document.is(inner, "br");
    return holdsBlock || isHidden(m_document, node) || m_page.shownBytesIn(node) == 0
           || (standsAlone(node) && !cutsValue(node));
}

bool ValueWalk::takeOwnAttribute(NodeId element)
{
    const auto take = [&](const char *name) {
        if (const std::string_view value = trimmed(m_document.attribute(element, name).value_or("")); !value.empty())
            takeAttribute({element, std::string(value), name});
    };
    const std::string_view address = trimmed(m_document.attribute(element, "href").value_or("#"));
    if (m_document.is(element, "a") && !address.starts_with('#') && !isScriptLink(address))
        take("href");
    const char *attribute = valueAttributeOf(m_page, element);
    if (attribute)
        take(attribute);
    // A time's own text may have what its attribute leaves out.
    return attribute
           && (m_page.shownBytesIn(element) == 0 || isHidden(m_document, element)
               || m_survey.tallyOf({element}).times == 0);
}

void ValueWalk::visit(NodeId element)
{
    if (!enter(element) || takeOwnAttribute(element))
        return;
    if (isOneText(element) || isProse(element))
        takeText({element, textAt(m_document, element)});
    else
        walk({element});
}

void ValueWalk::walk(const Item &item)
{
    if (item.isElement(m_document) && m_document.is(item.node, "a"))
        takeOwnAttribute(item.node);
    Nodes stretch;
    for (NodeId node = item.contentBegin(); node < item.contentEnd(m_document); node = m_document.end(node)) {
        if (isPassed(node))
            continue;
        const bool isBreak = m_document.is(node, "br");
        if (!isBreak && !isPart(node)) {
            stretch.push_back(node);
            continue;
        }
        // An icon does not end a text.
        if (m_document.breaksLine(node) || m_page.shownBytesIn(node) > 0)
            takeStretch(std::exchange(stretch, {}), item);
        if (!isBreak)
            visit(node);
    }
    takeStretch(stretch, item);
}

void ValueWalk::takeStretch(const Nodes &nodes, const Item &holder)
{
    Nodes filled;
    std::ranges::copy_if(nodes, std::back_inserter(filled),
                         [this](NodeId node) { return m_survey.tallyOf({node}).pieces > 0; });
    if (filled.empty())
        return;
    for (NodeId node = nodes.front(); node < m_document.end(nodes.back()); ++node) {
        if (m_document.is(node, "a") && !isPassed(node))
            takeOwnAttribute(node);
    }
    const Item run = Item::run(nodes.front(), m_document.end(nodes.back()));
    const std::string text = textOf(m_document, run);
    if (holder.isElement(m_document) && text == textAt(m_document, holder.node))
        return takeText({holder.node, text});
    const std::vector<SeamedText> lines = seamedLinesOf(m_document, run, {});
    for (const SeamedText &line : lines) {
        const auto first = std::ranges::find_if(
            filled, [&](NodeId node) { return textAt(m_document, node).find(line.text) != std::string::npos; });
        if (first != filled.end())
            takeText({*first, line.text});
        else
            takeText({holder.isNode() ? holder.node : filled.front(), line.text});
    }
}

} // namespace sowl
