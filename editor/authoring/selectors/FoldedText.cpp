#include "editor/authoring/selectors/FoldedText.h"

#include "crawler/document/Text.h"

#include <QRegularExpression>

namespace sowl {
namespace {

constexpr qsizetype shortestBeginning = 12;
constexpr uint32_t longestControl = 40;

QString wholeTextAt(const Document &document, NodeId node)
{
    return toQt(textOf(document, {node}, {}, HiddenParts::Keep));
}

QString withoutDots(QString text)
{
    static const QRegularExpression dots(R"(\s*[(\[]?(\.\.\.|…)[)\]]?\s*$)");
    return text.remove(dots);
}

bool endsSentence(const QString &text)
{
    static const QRegularExpression end(R"([.!?。！？؟।]["'”“’»)]?$)");
    return text.contains(end);
}

/// Dots, or what one clicks to unfold a text.
bool isSignOfFolding(Page &page, NodeId element)
{
    const Document &document = page.document();
    if (element == noNode || page.textBytesIn(element) == 0 || page.textBytesIn(element) > longestControl)
        return false;
    const std::string_view href = trimmed(document.attribute(element, "href").value_or("#"));
    const bool leadsNowhere =
        document.is(element, "a") && (href.empty() || href.starts_with('#') || href.starts_with("javascript:"));
    return (leadsNowhere && !isFootnote(document, document.parent(element))) || document.is(element, "button")
           || document.attribute(element, "onclick") || document.attribute(element, "role") == "button"
           || withoutDots(wholeTextAt(document, element)).isEmpty();
}

/// The shown element before `rest`, if `rest` begins with its words.
NodeId teaserOf(Page &page, NodeId rest, const Item &item, const Items &signs)
{
    const Document &document = page.document();
    NodeId teaser = document.previousElement(rest);
    while (teaser != noNode && std::ranges::binary_search(signs, Item{teaser}))
        teaser = document.previousElement(teaser);
    if (teaser == noNode || teaser < item.contentBegin())
        return noNode;
    const QString words = withoutDots(toQt(textOf(document, {teaser}, signs)));
    return words.size() >= shortestBeginning && wholeTextAt(document, rest).startsWith(words) ? teaser : noNode;
}

} // namespace

std::optional<FoldedText> foldedTextIn(Page &page, const Item &item)
{
    const Document &document = page.document();
    if (item.isNode() && page.shownBytesIn(item.node) == page.textBytesIn(item.node))
        return {};
    FoldedText folded;
    Items signs;
    for (NodeId node = item.contentBegin(); node < item.contentEnd(document);) {
        const bool isSign = document.isElement(node) && isSignOfFolding(page, node);
        const bool isIcon = document.is(node, "svg") && page.textBytesIn(node) > page.shownBytesIn(node);
        if (isSign)
            signs.push_back({node});
        if (isSign || isIcon)
            folded.extras.push_back(node);
        else if (folded.rest == noNode && isHidden(document, node) && page.shownBytesIn(node) > 0)
            folded.rest = node;
        node = isSign || isIcon ? document.end(node) : node + 1;
    }
    if (folded.rest == noNode || isCell(document, folded.rest) || document.is(folded.rest, "tr"))
        return {};

    const QString shown = toQt(textOf(document, Item::run(item.contentBegin(), folded.rest), signs));
    const QString beginning = withoutDots(shown);
    const QString rest = toQt(textOf(document, {folded.rest}, signs));
    const bool hasSign = !signs.empty() || beginning != shown
                         || (item.isNode() && isSignOfFolding(page, document.nextElement(item.node)));
    const bool isProse = endsSentence(rest) || rest.count(u' ') > 1;
    const bool finishesSentence = !endsSentence(beginning) && endsSentence(rest) && !rest.front().isUpper();
    if (beginning.size() < shortestBeginning || !(finishesSentence || (hasSign && isProse)))
        return {};
    if (const NodeId teaser = teaserOf(page, folded.rest, item, signs); teaser != noNode)
        folded.extras.insert(folded.extras.begin(), teaser);
    else if (rest.startsWith(beginning))
        return {};
    return folded;
}

} // namespace sowl
