#include "editor/authoring/suggest/PointedField.h"

#include "crawler/scenario/Terms.h"
#include "editor/authoring/drops/Correcting.h"
#include "editor/authoring/drops/RangePicking.h"
#include "editor/authoring/drops/Sources.h"
#include "editor/authoring/drops/ValuePicking.h"
#include "editor/authoring/scenario/Shortened.h"
#include "editor/authoring/selectors/DataNodes.h"
#include "editor/authoring/selectors/Likeness.h"
#include "editor/authoring/suggest/MappingSteps.h"

namespace sowl {
namespace {

constexpr qsizetype longestSample = 60;

/// Asks only if the click may mean several things.
std::optional<PointedValue> chooseValue(Drop &drop, NodeId node, const Item &record)
{
    using Choice = std::optional<PointedValue>;
    const PointedValue whole = valuePointedAt(drop, node, record, ValueKind::Text);
    if (!drop.live.marked.empty())
        return whole;
    Choices<Choice> choices;
    const auto offer = [&](const QString &text, const PointedValue &value, bool isLikely = false) {
        choices.add(
            text.arg(shortened(toQt(value.text), longestSample)), [=] { return value; }, isLikely);
    };
    if (!whole.text.empty())
        offer(Tr::tr("Its text: %1"), whole);
    for (const auto &[kind, text] : {std::pair(ValueKind::Date, Tr::tr("The date: %1")),
                                     {ValueKind::Time, Tr::tr("The time: %1")},
                                     {ValueKind::Price, Tr::tr("The price: %1")}}) {
        if (const PointedValue part = valuePointedAt(drop, node, record, kind); part.text != whole.text)
            offer(text, part);
    }
    const Sources sources = sourcesOf(drop.tree->page(), node, record, whole.text.empty());
    for (const ValueSource &source : sources.all) {
        const bool isLikely = &source == &sources.all[sources.likely];
        if (!source.attribute.empty() && (isLikely || source.isAddress()))
            offer(source.attribute == "href" ? Tr::tr("Its link: %1") : toQt(source.attribute).remove(u'%') + ": %1",
                  {source.node, source.sample, source.attribute},
                  isLikely || isDocumentLink(drop.document(), source.node));
    }
    return choices.ask(drop.dialogue, Tr::tr("Which value?"));
}

std::optional<FoundField> learnField(Drop &drop, const SelectorFinder &finder, NodeId node)
{
    std::optional<PointedValue> value = chooseValue(drop, node, finder.contextOf(node));
    if (!value)
        return {};
    value = withFootnotes(drop.document(), *value);
    std::optional<LearntRule> rule =
        learnRule(finder, ValueKinds::in(languageOf(drop.document())), {*value}, Patterns::AlsoLearnt);
    if (!rule)
        return drop.refuse(Tr::tr("No rule gives just this part of the text. Try to mark whole words."));
    rule->column.push_back({value->text});
    // One item of a list stands for all.
    const Nodes list = fieldListOf(finder.page(), rule->node, finder.contextOf(rule->node));
    if (list.size() > 1 && drop.live.marked.empty() && rule->takesAllOfText()) {
        const std::optional<Json> selector = pickField(drop, finder, rule->node);
        if (!selector)
            return {};
        rule->selector = *selector;
    }
    drop.corrections = {*value};
    return fieldOfExample(drop, finder, *rule);
}

std::optional<FoundField> learnDataField(Drop &drop, const SelectorFinder &finder, const Path &owner, NodeId node)
{
    Drop trial = drop;
    const Path step = insertStep(trial.scenario, {owner}, newStep(commands::valueOf()));
    if (!pickValue(trial, finder, step, node))
        return drop.refuse(trial.dialogue.notices().join(u' '));
    FoundField field{ValueRule::of(trial.at(step)), node};
    field.samples = valuesOf(columnOf(finder, field));
    field.samples.push_back(textAt(drop.document(), node));
    field.name = nameOfData(finder.page(), itemAt(drop.document(), node, field.attribute));
    field.hasCaption = true;
    field.holdsAddress = trial.step(step).givesIris();
    field.hints.push_back({phraseOf(field.name), 1});
    return field;
}

/// One that no step of the records has yet.
void chooseTerm(const Drop &drop, const Path &owner, Mapping &mapping)
{
    const auto isTaken = [&](const std::string &term) {
        return std::ranges::any_of(childrenOf(drop.scenario, owner), [&](const Path &step) {
            return drop.step(step).text(key::property) == term || drop.step(step).text(key::rel) == term;
        });
    };
    Mapping::Row &row = mapping.rows.front();
    matchProperties(drop, mapping);
    const std::string own = termNameOf(row.field.name, false);
    for (int number = 1; isTaken(row.term); ++number)
        row.term = number == 1 ? own : own + std::to_string(number);
}

} // namespace

Dropped addPointedField(Drop &drop, const Path &owner, NodeId node)
{
    const SelectorFinder finder = drop.finderUnder(owner);
    if (finder.contexts().empty() || !finder.reaches(node))
        return drop.refuseForNoContext();
    drop.corrections.clear();
    const std::optional<FoundField> field =
        drop.isOnData() ? learnDataField(drop, finder, owner, node) : learnField(drop, finder, node);
    if (!field)
        return {};
    const Texts classes = drop.step(individualOf(drop.scenario, owner).value_or(owner)).iris(key::classes);
    Mapping mapping{.callerClasses = Definition::Iris(classes.begin(), classes.end()),
                    .type = classes.empty() ? "" : Terms(drop.scenario).compact(classes.front()),
                    .rows = {{.field = *field, .isExample = true}}};
    chooseTerm(drop, owner, mapping);
    const Path step = addValueOfRow(drop, owner, mapping, mapping.rows.front());
    if (const PointedValue *value = drop.corrections.empty() ? nullptr : &drop.corrections.front();
        value && !field->isAddress()) {
        if (field->takesAllOfText())
            leaveOutFootnotes(drop, finder, step);
        else
            takeEndByExample(drop, step, finder, value->node, value->text);
    }
    drop.dialogue.tell(Tr::tr("To rename it, drop a property on it or right-click it."));
    return step;
}

} // namespace sowl
