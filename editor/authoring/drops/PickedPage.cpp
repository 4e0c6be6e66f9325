#include "editor/authoring/drops/PickedPage.h"

#include "editor/authoring/selectors/FoldedText.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// Enough to compare two readings of a page, which may have guessed at different encodings.
std::string asciiWordsOf(const Document &document, NodeId node)
{
    std::string text = textAt(document, node);
    std::erase_if(text, [](char letter) { return !isLetter(letter) && !isDigit(letter); });
    return text;
}

/// Scripts may add buttons and counters to a record, but a single value must be the same.
bool hasSameData(const PageTree &rendered, NodeId live, const PageTree &downloaded)
{
    const NodeId node = downloaded.nodeOf(live);
    if (node == noNode)
        return false;
    const std::string shown = asciiWordsOf(rendered.document(), live);
    const std::string sent = asciiWordsOf(downloaded.document(), node);
    // The user may have unfolded the text, which a run would not do in either engine.
    if (const auto folded = foldedTextIn(downloaded.page(), {node});
        folded && shown.find(asciiWordsOf(downloaded.document(), folded->rest)) != std::string::npos)
        return true;
    return shown == sent || (isCompound(rendered.document(), live) && 2 * sent.size() > shown.size());
}

} // namespace

NodeId adoptPage(Drop &drop, const Path &target, const PickedPage &page, NodeId live)
{
    const Path templatePath = pageTemplateOf(drop.scenario, target);
    // The answer to a form is not asked for again, but without scripts it is what it shows.
    const bool isPlainAnswer = !page.downloaded && !page.usesBrowser
                               && page.rendered.document().elementsNamed("script").empty()
                               && std::ranges::any_of(callsOf(drop.scenario, templatePath),
                                                      [&](const Path &call) { return drop.step(call).posts(); });
    const bool isStatic =
        page.rendered.page().kind() != DocumentKind::Html || isPlainAnswer
        || (!page.usesBrowser && page.downloaded && hasSameData(page.rendered, live, *page.downloaded));
    setKey(drop.scenario, templatePath, "engine", isStatic ? "static" : "browser");
    drop.tree = isStatic ? page.downloaded.value_or(page.rendered) : page.rendered;
    if (templatePath == startTemplate(drop.scenario))
        suggestStart(drop.scenario, page.address);
    // Events lead to their page from the template's own, which stays the one to open.
    const bool followsEvents = eventThatOpens(drop.scenario, templatePath) || eventAround(drop.scenario, target)
                               || leadingEventCount(drop.scenario, templatePath) > 0;
    if (!followsEvents && !drop.at(templatePath).contains("page") && !page.isTemplatesOwn
        && textOf(drop.at("/call-template"), "url") != page.address)
        setKey(drop.scenario, templatePath, "page", page.address);

    for (NodeId &node : drop.live.unseen)
        node = drop.tree->nodeOf(node);
    if (drop.live.listener != noNode)
        drop.live.listener = drop.tree->nodeOf(drop.live.listener);
    return drop.tree->nodeOf(live);
}

} // namespace sowl
