#include "editor/authoring/learner/SisterPages.h"

#include "editor/authoring/learner/RecordSelector.h"

namespace sowl {
namespace {

/// Two pages may agree by chance.
constexpr size_t fewestAlike = 3;
constexpr size_t mostAlternatives = 30;

Column columnOn(const std::vector<SelectorFinder> &pages, const ValueRule &rule)
{
    Column all;
    for (const SelectorFinder &records : pages)
        std::ranges::move(columnOf(records, rule), std::back_inserter(all));
    return all;
}

/// The records that get one value, less those that get several.
ptrdiff_t soundnessOf(const Column &column)
{
    return std::ranges::count(column, 1, &Texts::size)
           - std::ranges::count_if(column, [](const Texts &texts) { return texts.size() > 1; });
}

void chooseSelector(FoundField &field, const SelectorFinder &records, const std::vector<SelectorFinder> &pages)
{
    const Column own = columnOf(records, field);
    const Column others = columnOn(pages, field);
    ptrdiff_t best = soundnessOf(others);
    const bool isSingle = size_t(soundnessOf(own)) == filledCountOf(own);
    if (!isSingle || field.isEmbedded || size_t(best) == others.size())
        return;
    std::vector<SelectorFinder::Found> ranked = records.rank({{field.node}}, {field.node});
    ranked.resize(std::min(ranked.size(), mostAlternatives));
    // A place would find something on a page that lacks the field, so it only serves to leave values out.
    const bool findsTooMuch = size_t(best) < filledCountOf(others);
    for (const SelectorFinder::Found &found : ranked) {
        ValueRule rule = field.keys();
        rule.selector = found.selector;
        const Column column = columnOn(pages, rule);
        const bool isSafe = !found.isFrail || (findsTooMuch && filledCountOf(column) <= filledCountOf(others));
        if (isSafe && soundnessOf(column) > best && columnOf(records, rule) == own) {
            best = soundnessOf(column);
            field.selector = found.selector;
        }
    }
}

} // namespace

std::vector<bool> confirmOnPages(std::vector<FoundField> &fields, const SelectorFinder &records, const Json &selector,
                                 bool spans, const SisterPages &sisters)
{
    std::vector<SelectorFinder> pages;
    for (const std::shared_ptr<Page> &page : sisters) {
        if (Items found = recordsFoundBy({*page, {Item{}}}, selector, spans);
            !found.empty() && page->kind() == DocumentKind::Html)
            pages.emplace_back(*page, std::move(found));
    }
    std::vector<bool> areConstant(fields.size());
    for (size_t index = 0; index < fields.size() && !pages.empty(); ++index) {
        chooseSelector(fields[index], records, pages);
        Column all = columnOn(pages, fields[index]);
        const bool isOnOthers = filledCountOf(all) > 0;
        std::ranges::move(columnOf(records, fields[index]), std::back_inserter(all));
        // What some records lack says something of those that have it.
        areConstant[index] =
            isOnOthers && all.size() >= fewestAlike && size_t(std::ranges::count(all, all.front())) == all.size();
    }
    return areConstant;
}

} // namespace sowl
