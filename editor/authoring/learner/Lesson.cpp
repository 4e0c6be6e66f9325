#include "editor/authoring/learner/Lesson.h"

#include "crawler/base/Problem.h"
#include "crawler/base/Strings.h"
#include "crawler/document/Text.h"
#include "editor/authoring/learner/EmbeddedThing.h"
#include "editor/authoring/learner/Occurrences.h"
#include "editor/authoring/learner/Readings.h"
#include "editor/authoring/learner/RecordSelector.h"
#include "editor/authoring/selectors/Likeness.h"
#include "ontology/Ascii.h"

#include <cmath>
#include <set>

namespace sowl {
namespace {

constexpr size_t mostReadings = 6;
constexpr size_t fewestOfKind = 3;
constexpr size_t mostChoices = 4;
constexpr size_t mostLoneChoices = 8;

// These are added to the score of a reading.
constexpr double worthOfInside = 6;   ///< For all examples lying in their records.
constexpr double worthOfComplete = 3; ///< For each doubling and more of the records that have all fields.
constexpr double costOfGaps = 3;      ///< For all records lacking some.
constexpr double costOfStrays = 1.5;  ///< For each doubling and more of the records that lack most.
constexpr double costOfGroups = 25;   ///< For all records having several values where the examples have one.
constexpr double costOfFailure = 50;  ///< For each field that no rule gives.
constexpr double costOfOwnOutside = 8;
constexpr double costOfNeedlessCut = 6; ///< For cutting from a text the words that have an element of their own.
constexpr double costOfReachingOut = 20;
constexpr double weightOfCost = 0.15;
constexpr double worthOfLoneExample = 7; ///< One example is more often all that there is.

// These are added to the cost of a rule on a page about one thing.
constexpr double costOfEmbedded = 1;
constexpr double costOfFrame = 3;
constexpr double costOfAttribute = 1.5;

using Places = std::vector<PointedValue>;

/// How well the records bear the examples out. One that lacks a link is still whole, as a meeting without minutes is.
double worthOfRecords(const std::vector<LearntRule> &rules, size_t count)
{
    const auto isLink = [](const LearntRule &rule) { return isAddressAttribute(rule.attribute); };
    const bool areAllLinks = std::ranges::all_of(rules, isLink);
    const size_t sampled = rules.empty() ? 0 : rules.front().column.size();
    double whole = 0;
    double strays = 0;
    double groups = 0;
    for (size_t record = 0; record < sampled; ++record) {
        const auto isFilled = [&](const LearntRule &rule) { return rule.column[record].size() == 1; };
        const auto isSound = [&](const LearntRule &rule) {
            return isFilled(rule) || (isLink(rule) && !areAllLinks && rule.column[record].empty());
        };
        const auto isCrowded = [&](const LearntRule &rule) { return rule.column[record].size() > 1 && !isLink(rule); };
        groups += (3 * size_t(std::ranges::count_if(rules, isCrowded)) >= rules.size()) / double(sampled);
        whole += std::ranges::all_of(rules, isSound) / double(sampled);
        strays += (2 * size_t(std::ranges::count_if(rules, isFilled)) < rules.size()) / double(sampled);
    }
    return worthOfComplete * std::log(std::max(1.0, whole * double(count))) - costOfGaps * (1 - whole)
           - costOfStrays * std::log(1 + strays * double(count)) - costOfGroups * std::sqrt(groups);
}

class Teacher
{
public:
    Teacher(const Survey &survey, const ExampleTable &examples)
        : m_survey(survey), m_page(survey.page()), m_document(m_page.document()), m_examples(examples),
          m_whole(m_page, {Item{}}), m_thing(findEmbeddedThing(m_page))
    {
    }

    Result<Lesson> learn()
    {
        if (const Failure failure = locate())
            return *failure;
        const auto holdsExamples = [this](const Items &items) { return !assign(items).empty(); };
        std::vector<PageReading> readings = rankReadings(m_survey, findRepeats(m_survey, {}, holdsExamples));
        std::vector<std::pair<double, const PageReading *>> ranked;
        for (const PageReading &reading : readings) {
            if (reading.records || m_examples.rows.size() == 1)
                ranked.emplace_back(priorOf(reading), &reading);
        }
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<double, const PageReading *>::first);
        ranked.resize(std::min(ranked.size(), mostReadings));
        std::optional<Attempt> best;
        for (const auto &[prior, reading] : ranked) {
            const double most = prior + worthOfComplete * std::log(double(reading->items.size()));
            std::optional<Attempt> attempt = best && most <= best->score ? std::nullopt : tryReading(*reading, prior);
            if (attempt && (!best || attempt->score > best->score))
                best = std::move(attempt);
        }
        if (!best)
            return Error{Tr::tr("the examples are on the page, but not in records that are built alike")};
        if (best->lesson.fields.empty())
            return Error{Tr::tr("no one step gives all the examples of %1, each in its own record")
                             .arg(quote(best->lesson.unexplained.front()))};
        leaveOutBareLinks(best->lesson);
        return std::move(best->lesson);
    }

private:
    struct Attempt
    {
        Lesson lesson;
        double score = 0;
    };

    /// Every example has a text of its own, so a mere link in the same place is another kind of thing.
    void leaveOutBareLinks(Lesson &lesson) const
    {
        if (!lesson.records || lesson.records->spans)
            return;
        const SelectorFinder finder(m_page, m_whole.allMatchesOf(lesson.selector));
        const Items &all = finder.contexts();
        std::vector<bool> hasText(all.size());
        std::vector<bool> hasValue(all.size());
        for (const FoundField &field : lesson.fields) {
            const bool isOwnText = !field.isAddress() && covers(m_document, finder.contextOf(field.node), field.node);
            const Column column = columnOf(m_page, finder.matchesOf(field.selector), field);
            for (size_t index = 0; index < all.size(); ++index) {
                hasText[index] = hasText[index] || (isOwnText && !column[index].empty());
                hasValue[index] = hasValue[index] || !column[index].empty();
            }
        }
        Items wanted;
        for (size_t index = 0; index < all.size(); ++index) {
            if (hasText[index])
                wanted.push_back(all[index]);
        }
        if (hasText == hasValue || 2 * wanted.size() < all.size())
            return;
        const Json selector = narrowedTo(m_whole, lesson.selector, wanted);
        const Items kept = m_whole.allMatchesOf(selector);
        // One or two are more likely records with a flaw.
        if (!std::ranges::includes(kept, wanted) || kept.size() + fewestOfKind > all.size())
            return;
        lesson.selector = selector;
        for (size_t index = 0; index < all.size(); ++index) {
            if (hasValue[index] && !std::ranges::binary_search(kept, all[index]))
                lesson.leftOut.push_back(textOf(m_document, all[index]));
        }
    }

    Failure locate()
    {
        const Occurrences occurrences(m_page);
        for (const Texts &row : m_examples.rows) {
            std::vector<Places> &places = m_places.emplace_back();
            for (size_t field = 0; field < row.size(); ++field) {
                places.push_back(occurrences.of(row[field]));
                if (places.back().empty() && !row[field].empty() && !embeddedRuleFor(row[field]))
                    return Error{Tr::tr("the example %1 of %2 is not on the page; give it as the page writes it")
                                     .arg(quote(row[field]), quote(m_examples.names[field]))};
            }
        }
        return {};
    }

    std::optional<LearntRule> embeddedRuleFor(const std::string &text) const
    {
        if (!m_thing || m_examples.rows.size() > 1)
            return {};
        for (const EmbeddedThing::Value &value : m_thing->values) {
            LearntRule rule{{value.selector}, m_thing->node};
            rule.column = columnOf(m_whole, rule);
            rule.cost = costOfEmbedded;
            if (!rule.column.front().empty() && rule.column.front().front() == simplified(text)) {
                rule.cost += rule.column.front().size() > 1 ? cost::frail : 0;
                return rule;
            }
        }
        return {};
    }

    std::span<const PointedValue> within(const Places &places, const Item &record) const
    {
        return {std::ranges::lower_bound(places, record.node, {}, &PointedValue::node),
                std::ranges::lower_bound(places, record.contentEnd(m_document), {}, &PointedValue::node)};
    }

    /// The record of each row: the first that has most of its values. Empty if a row has none of its own.
    std::vector<size_t> assign(const Items &records) const
    {
        std::vector<size_t> chosen;
        for (const std::vector<Places> &row : m_places) {
            std::map<size_t, double> merits;
            for (const Places &places : row) {
                std::vector<size_t> holders;
                for (const PointedValue &place : places) {
                    const auto after = std::ranges::upper_bound(records, place.node, {}, &Item::node);
                    if (after != records.begin() && covers(m_document, *(after - 1), place.node))
                        holders.push_back(size_t(after - 1 - records.begin()));
                }
                sortUnique(holders);
                // A value that many records have says less.
                for (const size_t holder : holders)
                    merits[holder] += 1 + 1 / double(holders.size());
            }
            for (const size_t taken : chosen)
                merits.erase(taken);
            if (merits.empty())
                return {};
            chosen.push_back(
                std::ranges::max_element(merits, {}, [](const auto &entry) { return entry.second; })->first);
        }
        return chosen;
    }

    double priorOf(const PageReading &reading) const
    {
        if (!reading.records)
            return reading.score + worthOfInside + worthOfLoneExample;
        const std::vector<size_t> records = assign(reading.items);
        double inside = 0;
        double given = 0;
        for (size_t row = 0; row < records.size(); ++row) {
            for (const Places &places : m_places[row]) {
                given += !places.empty();
                inside += !within(places, reading.items[records[row]]).empty();
            }
        }
        // With no second example, nothing shows a value outside the record to be that of a group.
        const bool reachesOut = records.size() == 1 && inside < given;
        return reading.score + worthOfInside * inside / given - costOfReachingOut * reachesOut;
    }

    /// Those in the record; else the nearest before it and after it, where a group has its heading.
    Places choicesFor(const Places &places, const SelectorFinder &finder, const Item &record) const
    {
        const std::span inside = within(places, record);
        Places choices(inside.begin(), inside.end());
        const auto isOwnedOutside = [&](const PointedValue &place) {
            return !covers(m_document, finder.contextOf(place.node), place.node);
        };
        if (choices.empty()) {
            const auto after = places.begin() + (inside.data() - places.data());
            if (const auto before = std::find_if(std::reverse_iterator(after), places.rend(), isOwnedOutside);
                before != places.rend())
                choices.push_back(*before);
            if (after != places.end() && isOwnedOutside(*after))
                choices.push_back(*after);
        }
        // What is shown and is all of its element is most likely meant.
        std::ranges::stable_sort(choices, {}, [this](const PointedValue &place) {
            return std::tuple(m_survey.isInFrame(place.node), !place.attribute.empty(),
                              m_page.textBytesIn(place.node) > place.text.size());
        });
        choices.resize(std::min(choices.size(), record.node == 0 ? mostLoneChoices : mostChoices));
        return choices;
    }

    std::optional<LearntRule> learnField(size_t field, const SelectorFinder &finder,
                                         const std::vector<size_t> &records) const
    {
        std::vector<Places> choices;
        std::vector<std::pair<Item, std::string>> wanted;
        for (size_t row = 0; row < records.size(); ++row) {
            if (m_examples.rows[row][field].empty())
                continue;
            choices.push_back(choicesFor(m_places[row][field], finder, finder.contexts()[records[row]]));
            wanted.emplace_back(finder.contexts()[records[row]],
                                choices.back().empty() ? "" : choices.back().front().text);
        }
        const bool isLone = finder.contexts().front().node == 0;
        std::optional<LearntRule> best = isLone ? embeddedRuleFor(m_examples.rows[0][field]) : std::nullopt;
        if (choices.empty() || std::ranges::any_of(choices, &Places::empty))
            return best;
        for (const PointedValue &first : choices.front()) {
            Places pointed{first};
            for (const Places &others : std::span(choices).subspan(1))
                pointed.push_back(likeliestBeside(first, others, finder));
            std::optional<LearntRule> rule = learnRule(finder, m_survey.kinds(), pointed, Patterns::AlsoLearnt);
            if (!rule || !givesAll(*rule, wanted))
                continue;
            const double extra =
                (isLone && m_survey.isInFrame(first.node) ? costOfFrame : 0)
                + (first.attribute.empty() || isAddressAttribute(first.attribute) ? 0 : costOfAttribute);
            rule->cost += extra;
            rule->merit -= extra;
            // An element that holds just the value is what was meant, though a longer text may begin with it too.
            const bool isChance = best && best->takesAllOfText() && !best->isFrail && !rule->regexp.empty()
                                  && best->node != rule->node
                                  && m_survey.kinds().shapeOf(toQt(first.text)).kind == ValueKind::Text;
            if (!best || (!isChance && (isLone ? rule->cost < best->cost : rule->merit > best->merit)))
                best = std::move(rule);
        }
        if (isLone && best && best->isFrail && best->takesAllOfText() && m_document.is(best->node, "li")) {
            // One item of a list stands for all.
            best->selector = finder.find(best->node, fieldListOf(m_page, best->node, {})).selector;
            best->column = columnOf(finder, *best);
        }
        return best;
    }

    /// A heading is pointed at for the first record under it, so the example's own record is asked too.
    bool givesAll(const ValueRule &rule, const std::vector<std::pair<Item, std::string>> &wanted) const
    {
        return std::ranges::all_of(wanted, [&](const auto &example) {
            const Column column =
                columnOf(m_page, SelectorFinder(m_page, {example.first}).matchesOf(rule.selector), rule);
            return column.front().size() == 1
                   && toQt(column.front().front()).remove(u' ') == toQt(example.second).remove(u' ');
        });
    }

    const PointedValue &likeliestBeside(const PointedValue &first, const Places &others,
                                        const SelectorFinder &finder) const
    {
        return *std::ranges::max_element(others, {}, [&](const PointedValue &other) {
            return std::pair(other.attribute == first.attribute,
                             finder.counterparts().evidenceOf({first.node, finder.contextOf(first.node)}, other.node,
                                                              finder.contextOf(other.node), false));
        });
    }

    /// Whether the field's examples are words, and each is somewhere all the text of its element.
    bool standsAlone(size_t field) const
    {
        const auto isWhole = [this](const PointedValue &place) {
            return place.attribute.empty() && !m_survey.isInFrame(place.node)
                   && m_page.textBytesIn(place.node) <= place.text.size()
                   && m_survey.kinds().shapeOf(toQt(place.text)).kind == ValueKind::Text;
        };
        return m_places.size() > 1 && std::ranges::all_of(m_places, [&](const std::vector<Places> &row) {
                   return std::ranges::any_of(row[field], isWhole);
               });
    }

    std::optional<Attempt> tryReading(const PageReading &reading, double prior)
    {
        Attempt attempt{{reading.records, "."}, prior};
        Items items = reading.items;
        if (reading.records) {
            Nodes required;
            for (const size_t index : assign(items))
                required.push_back(items[index].node);
            attempt.lesson.selector = selectorOfRecords(m_whole, *reading.records, required);
            items = recordsFoundBy(m_whole, attempt.lesson.selector, reading.records->spans);
        }
        const std::vector<size_t> records = reading.records ? assign(items) : std::vector<size_t>{0};
        if (records.empty() || !m_attempted.insert(items).second)
            return {};
        const SelectorFinder finder(m_page, items);
        std::vector<LearntRule> rules;
        for (size_t index = 0; index < m_examples.names.size(); ++index) {
            const std::optional<LearntRule> rule = learnField(index, finder, records);
            if (!rule) {
                attempt.score -= costOfFailure;
                attempt.lesson.unexplained.push_back(m_examples.names[index]);
                continue;
            }
            FoundField &field = attempt.lesson.fields.emplace_back(FoundField{rule->keys(), rule->node});
            field.name = m_examples.names[index];
            field.isEmbedded = m_document.is(rule->node, "script");
            field.samples = valuesOf(rule->column);
            // A group's value is shared. One that is not belongs in the record, which is then cut too narrow.
            const bool isOutside = reading.records && !covers(m_document, finder.contextOf(rule->node), rule->node);
            const bool isOwn = std::set(field.samples.begin(), field.samples.end()).size() == field.samples.size();
            attempt.score -= weightOfCost * rule->cost + costOfOwnOutside * (isOutside && isOwn);
            attempt.score -= costOfNeedlessCut * (!rule->regexp.empty() && standsAlone(index));
            rules.push_back(*rule);
        }
        attempt.score += reading.records ? worthOfRecords(rules, items.size()) : 0;
        return attempt;
    }

    const Survey &m_survey;
    Page &m_page;
    const Document &m_document;
    const ExampleTable &m_examples;
    const SelectorFinder m_whole;
    const std::optional<EmbeddedThing> m_thing;
    std::vector<std::vector<Places>> m_places; ///< By row and field.
    std::set<Items> m_attempted;
};

} // namespace

Result<Lesson> learnFromExamples(const Survey &survey, const ExampleTable &examples)
{
    return Teacher(survey, examples).learn();
}

} // namespace sowl
