#include "editor/authoring/learner/RecordSelector.h"

#include "crawler/selector/Selector.h"
#include "editor/authoring/selectors/DataPaths.h"
#include "editor/authoring/selectors/Likeness.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// Tests for what the records have and other things may lack: a link, a document, or digits in some shape.
std::vector<std::string> testsOf(const Document &document, const Items &records)
{
    std::vector<std::string> tests{".//a[@href]"};
    for (const char *shape : {"0", "0000", "0:00", "0/0", "0-0", "0.0"})
        tests.push_back("contains(translate(., '123456789', '000000000'), '" + std::string(shape) + "')");
    const Item &model = records[records.size() / 2];
    for (NodeId node = model.node; node < model.contentEnd(document); ++node) {
        const std::string_view extension = extensionOf(document.attribute(node, "href").value_or(""));
        if (isDocumentLink(document, node) && !extension.empty() && std::ranges::all_of(extension, isLetter)) {
            tests.push_back(".//a[contains(@href, '." + std::string(extension) + "')]");
            break;
        }
    }
    return tests;
}

/// Of equals, the first. To lose a record is worse than to let a stray in.
Json nearestOf(const SelectorFinder &finder, const std::vector<Json> &selectors, const Items &wanted)
{
    constexpr size_t costOfLoss = 3;
    return std::ranges::min(selectors, {}, [&](const Json &selector) {
        const Items found = finder.allMatchesOf(selector);
        Items shared;
        std::ranges::set_intersection(found, wanted, std::back_inserter(shared));
        return costOfLoss * (wanted.size() - shared.size()) + found.size() - shared.size();
    });
}

} // namespace

Json narrowedTo(const SelectorFinder &finder, const Json &selector, const Items &wanted)
{
    std::vector<Json> selectors{selector};
    for (const std::string &test : finder.allMatchesOf(selector) == wanted ? std::vector<std::string>()
                                                                           : testsOf(finder.page().document(), wanted))
        selectors.push_back(chainOf(selector, typedSelector("xpath", "self::*[" + test + ']')));
    return selectors.size() == 1 ? selector : nearestOf(finder, selectors, wanted);
}

Json selectorOfRecords(const SelectorFinder &finder, const Records &records, const Nodes &required)
{
    if (finder.page().kind() != DocumentKind::Html)
        return selectorInData(finder.page(), records.node, finder.contextOf(records.node), Reach::All);
    if (!records.parts.empty())
        return narrowedTo(
            finder, chainOf(finder.find(records.node, records.likes).selector, typedSelector("parts", records.parts)),
            records.runs);
    const auto found = required.empty() ? std::nullopt : finder.best({required}, records.likes);
    Json selector = found ? found->selector : finder.find(records.node, records.likes).selector;
    const Items wanted = Records{records.node, records.likes}.itemsIn(finder.page().document(), {});
    if (finder.contexts().size() > 1 || finder.allMatchesOf(selector) == wanted)
        return selector;
    // The markup does not tell them from the others in their place.
    Nodes wider = likesOf(finder.page(), records.node, finder.contexts().front());
    wider.insert(wider.end(), records.likes.begin(), records.likes.end());
    sortUnique(wider);
    return nearestOf(finder, {selector, narrowedTo(finder, finder.find(records.node, wider).selector, wanted)}, wanted);
}

Items recordsFoundBy(const SelectorFinder &finder, const Json &selector, bool spans)
{
    const Items matches = finder.allMatchesOf(selector);
    return spans ? spansOf(finder.page().document(), matches, finder.contexts().front()) : matches;
}

} // namespace sowl
