#include "editor/authoring/drops/Relearning.h"

#include "ontology/Ascii.h"

namespace sowl {
namespace {

/// How much worse a rule may be for also giving the present values. A far worse one explains a wrong column.
constexpr double worthOfKeeping = 4;
constexpr size_t mostAnchors = 3;

/// What a rule does to the values that the other records have now.
struct Effect
{
    size_t kept = 0;
    size_t changed = 0;
    size_t lost = 0;
    size_t gained = 0;

    bool keepsMost() const { return 9 * (changed + lost) <= kept; }
};

class Relearner
{
public:
    Relearner(const Drop &drop, const Path &step, const SelectorFinder &finder, const Item &record)
        : m_finder(finder), m_document(finder.page().document()), m_record(record),
          m_present(ValueRule::of(drop.at(step)))
    {
        if (!m_present.selector.is_null())
            m_before = columnOf(finder, m_present);
        for (const PointedValue &earlier : drop.corrections) {
            // After Undo, an example no longer holds.
            if (finder.contextOf(earlier.node) != record
                && textsIn(finder.contextOf(earlier.node)) == Texts{earlier.text})
                m_earlier.push_back(earlier);
        }
    }

    const std::vector<PointedValue> &earlier() const { return m_earlier; }

    Texts textsIn(const Item &record) const
    {
        return m_before.empty() ? Texts() : valuesOf(columnOf(SelectorFinder(m_finder.page(), {record}), m_present));
    }

    Items matchesIn(const Item &record) const
    {
        return SelectorFinder(m_finder.page(), {record}).allMatchesOf(m_present.selector);
    }

    Effect effectOf(const Column &column) const
    {
        Effect effect;
        for (size_t index = 0; index < m_before.size(); ++index) {
            if (m_finder.sample()[index] == m_record)
                continue;
            if (m_before[index].empty())
                effect.gained += !column[index].empty();
            else if (column[index].empty())
                ++effect.lost;
            else
                ++(column[index] == m_before[index] ? effect.kept : effect.changed);
        }
        return effect;
    }

    /// The records' selector may let in a header row, which leaves no individual only while no step reads it.
    bool readsHeader(const ValueRule &rule) const
    {
        Items headers;
        std::ranges::copy_if(m_finder.contexts(), std::back_inserter(headers),
                             [this](const Item &context) { return isHeaderRow(m_finder.page(), context.node); });
        return filledCountOf(
                   columnOf(m_finder.page(), SelectorFinder(m_finder.page(), headers).matchesOf(rule.selector), rule))
               > 0;
    }

    /// The present values of a few other records, from all over the list.
    std::vector<PointedValue> anchors() const
    {
        std::vector<size_t> filled;
        for (size_t index = 0; index < m_before.size(); ++index) {
            if (m_before[index].size() == 1 && m_finder.sample()[index] != m_record)
                filled.push_back(index);
        }
        std::vector<PointedValue> found;
        for (size_t at = 0; at < filled.size(); at += 1 + (filled.size() - 1) / mostAnchors) {
            const std::string &text = m_before[filled[at]].front();
            for (const Item &match : matchesIn(m_finder.sample()[filled[at]])) {
                if (m_present.attribute.empty() && textOf(m_document, match).find(text) == std::string::npos)
                    continue;
                found.push_back({match.node, text, m_present.attribute});
                break;
            }
        }
        return found;
    }

private:
    const SelectorFinder &m_finder;
    const Document &m_document;
    const Item m_record;
    const ValueRule m_present;
    Column m_before;
    std::vector<PointedValue> m_earlier;
};

void write(Drop &drop, const Path &step, const ValueRule &rule)
{
    const StepEditor editor = drop.step(step);
    if (editor.isConstant())
        editor.remove({key::text});
    if (rule.regexp != editor.text(key::regexp))
        editor.remove({key::replace});
    if (editor.command().makesIndividuals())
        editor.set(key::selector, rule.selector);
    else
        rule.writeTo(editable(drop.scenario, step));
    editor.remove({key::fingerprint});
}

Path addBeside(Drop &drop, const Path &step, const ValueRule &rule)
{
    const Path added = insertStep(drop.scenario, {ownerOf(step), indexOfNode(step) + 1}, Json(drop.at(step)));
    write(drop, added, rule);
    drop.dialogue.tell(Tr::tr("Such records write the value in another way, so a second step reads it."));
    return added;
}

/// For a step whose values are all on other pages. Nothing here shows what the new rule would find there, so it runs
/// only where the step finds nothing.
Path addAsFallback(Drop &drop, const Path &step, const ValueRule &rule)
{
    Json tested = newStep(commands::valueOf());
    ValueRule::of(drop.at(step)).writeTo(tested);
    const Json test = newStep(commands::condition(), {{key::value, tested}, {StepKey("condition"), "empty"}});
    return childrenOf(drop.scenario, wrapStep(drop.scenario, addBeside(drop, step, rule), test)).front();
}

} // namespace

Dropped relearn(Drop &drop, const Path &step, const SelectorFinder &finder, const PointedValue &value,
                Patterns patterns)
{
    const Item &record = finder.contextOf(value.node);
    const Relearner relearner(drop, step, finder, record);
    const ValueKinds &kinds = ValueKinds::in(languageOf(drop.document()));
    const auto learn = [&](std::vector<PointedValue> others) -> std::optional<LearntRule> {
        others.insert(others.begin(), value);
        std::optional<LearntRule> rule = learnRule(finder, kinds, others, patterns);
        return rule && (rule->takesAllOfText() || patterns != Patterns::None) ? rule : std::nullopt;
    };
    drop.corrections = relearner.earlier();
    std::optional<LearntRule> rule = learn(drop.corrections);
    const bool wasEmpty = relearner.textsIn(record).empty();
    // A fingerprint shows that it has found something.
    const bool servesOtherPages = drop.step(step).has(key::fingerprint) && relearner.anchors().empty();
    if (servesOtherPages && wasEmpty && rule && drop.step(step).command().givesValues())
        return addAsFallback(drop, step, *rule);
    if (servesOtherPages && finder.contexts().size() == 1 && templateOf(step) != startTemplate(drop.scenario))
        drop.dialogue.tell(Tr::tr("Press Preview to see what this does on the other pages."));
    const auto holdsValue = [&](const Item &match) { return covers(drop.document(), match, value.node); };
    const Effect first = rule ? relearner.effectOf(rule->column) : Effect();
    // The other records have such an element too, beside the one that they give now.
    const bool isOtherField =
        !wasEmpty && first.changed > first.kept && std::ranges::none_of(relearner.matchesIn(record), holdsValue);
    if (!rule || (!first.keepsMost() && !isOtherField)) {
        for (const PointedValue &anchor : relearner.anchors()) {
            std::vector<PointedValue> examples = drop.corrections;
            examples.push_back(anchor);
            const std::optional<LearntRule> kept = learn(examples);
            if (kept && relearner.effectOf(kept->column).keepsMost()
                && (!rule || wasEmpty || kept->merit + worthOfKeeping >= rule->merit)) {
                rule = kept;
                break;
            }
        }
    }
    drop.corrections.push_back(value);
    const bool losesValues = !rule || !relearner.effectOf(rule->column).keepsMost();
    const std::optional<LearntRule> alone = losesValues ? learn({}) : std::nullopt;
    // A rule for this record's way of writing, which leaves the other records to the present one.
    if (const Effect effect = alone ? relearner.effectOf(alone->column) : Effect();
        alone && effect.changed == 0 && effect.lost > 0 && (wasEmpty || relearnWithout(drop, step, finder, record)))
        return addBeside(drop, step, *alone);
    if (!rule && !alone)
        return {};
    if (!rule && drop.corrections.size() > 1)
        drop.dialogue.tell(
            Tr::tr("No one rule gives both this value and those that you showed before, so it follows this one."));
    write(drop, step, rule ? *rule : *alone);
    return step;
}

bool relearnWithout(Drop &drop, const Path &step, const SelectorFinder &finder, const Item &record)
{
    const Relearner relearner(drop, step, finder, record);
    Examples examples;
    for (const Item &match : relearner.matchesIn(record))
        examples.refused.push_back(match.node);
    for (const PointedValue &anchor : relearner.anchors()) {
        // A heading may be that of this record too.
        if (contains(examples.refused, anchor.node))
            continue;
        examples.required = {anchor.node};
        for (const SelectorFinder::Found &found : finder.rank(examples, examples.required)) {
            ValueRule rule = ValueRule::of(drop.at(step));
            rule.selector = found.selector;
            if (const Effect effect = relearner.effectOf(columnOf(finder, rule));
                effect.changed + effect.gained == 0 && effect.kept >= effect.lost && !relearner.readsHeader(rule)) {
                write(drop, step, rule);
                return true;
            }
        }
    }
    return false;
}

} // namespace sowl
