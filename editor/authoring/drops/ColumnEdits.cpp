#include "editor/authoring/drops/ColumnEdits.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/RecordPicking.h"
#include "editor/authoring/drops/TermDrops.h"
#include "editor/authoring/scenario/Renaming.h"

namespace sowl {
namespace {

Dropped setRelation(Drop &drop, const Path &nested, const std::string &iri, const Range &range)
{
    const Terms terms(drop.scenario);
    const std::string former = drop.step(nested).text(key::rel);
    drop.step(nested).set(key::rel, terms.compact(iri));
    const Texts own = drop.step(nested).iris(key::classes);
    const Definition::Iris all = drop.vocabulary.withAncestors({own.begin(), own.end()}, TermKind::Class);
    const auto admitsIt = [&](const std::string &type) { return type.empty() || all.contains(type); };
    if (std::ranges::none_of(range.classes, admitsIt)) {
        drop.step(nested).set(key::classes, terms.compact(range.classes.front()));
        drop.dialogue.tell(
            Tr::tr("Its individuals are of the class %1 now.").arg(toQt(drop.step(nested).text(key::classes))));
    }
    removeIfUnused(drop.scenario, former);
    return nested;
}

} // namespace

Dropped setPropertyOfColumn(Drop &drop, const Path &step, bool namesIndividual, const std::string &iri)
{
    const Range range = drop.vocabulary.rangeOf(iri);
    if ((namesIndividual || drop.step(step).has(key::rel)) && !range.classes.empty())
        return setRelation(drop, individualOf(drop.scenario, step).value_or(step), iri, range);
    const std::string former = drop.step(step).text(key::property);
    const std::vector<Path> steps = stepsOfProperty(drop.scenario, step);
    const auto give = [&](const Path &one) { return dropTerm(drop, {iri, TermKind::Property}, one).has_value(); };
    if (!std::ranges::all_of(steps, give))
        return {};
    removeIfUnused(drop.scenario, former);
    return step;
}

Dropped removeColumn(Drop &drop, const Path &step)
{
    forgetIdentityBy(drop, step);
    const std::string term = drop.step(step).text(drop.step(step).has(key::rel) ? key::rel : key::property);
    const std::vector<Path> steps = stepsOfProperty(drop.scenario, step);
    for (auto one = steps.rbegin(); one != steps.rend(); ++one) {
        const Path owner = ownerOf(*one);
        const bool isAllOfTest = commandAt(drop.scenario, owner) == commands::condition()
                                 && childrenOf(drop.scenario, owner).size() == 1
                                 && !drop.step(owner).has(key::property);
        removeNode(drop.scenario, isAllOfTest ? owner : *one);
    }
    removeIfUnused(drop.scenario, term);
    return nodeAround(drop.scenario, ownerOf(steps.front()));
}

} // namespace sowl
