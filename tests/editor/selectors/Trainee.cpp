#include "tests/editor/selectors/Trainee.h"

#include "crawler/scenario/Compiler.h"
#include "editor/authoring/drops/ElementDrops.h"
#include "editor/authoring/drops/Teaching.h"
#include "editor/authoring/repair/Fingerprints.h"
#include "editor/authoring/repair/Repairs.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/selectors/Pagers.h"
#include "editor/authoring/suggest/MappingSteps.h"
#include "ontology/Ascii.h"

using namespace sowl;

namespace layouts {
namespace {

using Texts = std::vector<std::string>;

const Path init = "/templates/0";
const Path records = "/templates/0/steps/0";

Drop dropOn(const ExtractorInput &input)
{
    static const Vocabulary none;
    const Page &page = *input.page;
    Json scenario = newScenario();
    suggestStart(scenario, page.url());
    return {scenario, none, {}, PageTree(std::make_shared<Page>(page.document(), page.url()))};
}

Json stepFor(const Field &field)
{
    return {{"command", "value-of"}, {"property", field.name}};
}

Path pathOf(const Json &scenario, const Field &field)
{
    for (const Path &step : childrenOf(scenario, records)) {
        if (textOf(valueAt(scenario, step), "property") == field.name)
            return step;
    }
    return {};
}

Texts truthOf(const Record &record, const Field &field)
{
    Texts values;
    for (const Truth &truth : record.values.at(field.name))
        values.push_back(truth.value);
    return values;
}

const Record &firstWith(const ExtractorInput &input, const Field &field)
{
    return *std::ranges::find_if(input.records, [&](const Record &record) { return !truthOf(record, field).empty(); });
}

/// The record whose values lie in `context`; null if there is none, or several.
const Record *recordAt(const ExtractorInput &input, const Item &context)
{
    const Record *found = nullptr;
    for (const Record &record : input.records) {
        bool isTouched = false;
        for (const auto &[name, truths] : record.values)
            isTouched |= !truths.empty() && covers(input.page->document(), context, truths.front().node);
        if (isTouched && std::exchange(found, &record))
            return nullptr;
    }
    return found;
}

/// The user knows which attribute she wants, and whether the field is a list.
Dialogue dialogueFor(const Field &field)
{
    return Dialogue([field](const QString &question, const QStringList &options, size_t likely) {
        const QString wanted = question == u"How many?"    ? (field.isList ? "All" : "Only")
                               : field.attribute.empty()   ? "Its text"
                               : field.attribute == "href" ? "Its link"
                                                           : toQt(field.attribute) + u':';
        const auto found =
            std::ranges::find_if(options, [&](const QString &option) { return option.startsWith(wanted); });
        return found == options.end() ? likely : size_t(found - options.begin());
    });
}

bool coversAll(const ExtractorInput &input, const Item &item, const Record &record)
{
    return std::ranges::all_of(record.values, [&](const auto &entry) {
        return entry.second.empty() || covers(input.page->document(), item, entry.second.back().node);
    });
}

void pickRecordsAsAUser(Drop &drop, const Layout &layout, const ExtractorInput &input)
{
    const Field &title = layout.fields.front();
    const Record &first = firstWith(input, title);
    dropElement(drop, first.values.at(title.name).front().node, records);
    const Items found = contextsUnder(compileForEditing(drop.scenario), records, drop.tree->page());
    const auto isFound = [&](const Record &record) {
        return std::ranges::any_of(found, [&](const Item &item) {
            return recordAt(input, item) == &record && coversAll(input, item, record);
        });
    };
    const auto missed = std::ranges::find_if_not(input.records, isFound);
    const auto stray = std::ranges::find_if(found, [&](const Item &item) { return !recordAt(input, item); });
    if (!isFound(first)) {
        drop.setSelector(records, {});
        dropElement(drop, first.item.node, records);
    } else if (missed != input.records.end()) {
        addExample(drop, records, missed->item.node);
    } else if (stray != found.end()) {
        excludeExample(drop, records, stray->node);
    }
}

void pickFieldAsAUser(Drop &drop, const Field &field, const ExtractorInput &input)
{
    const Path step = insertStep(drop.scenario, {records}, stepFor(field));
    drop.dialogue = dialogueFor(field);
    dropElement(drop, firstWith(input, field).values.at(field.name).front().node, step);

    const SelectorFinder finder = drop.finderUnder(records);
    const auto matches = finder.matchesOf(member(drop.at(step), "selector"));
    for (size_t index = 0; index < matches.size(); ++index) {
        const Record *record = recordAt(input, finder.contexts()[index]);
        const auto &truths = record ? record->values.at(field.name) : std::vector<Truth>();
        const auto isAt = [&](const Item &match, const Truth &truth) {
            return covers(drop.document(), match, truth.node) || covers(drop.document(), {truth.node}, match.node);
        };
        for (const Truth &truth : truths) {
            if (std::ranges::none_of(matches[index], [&](const Item &match) { return isAt(match, truth); }))
                return void(addExample(drop, step, truth.node));
        }
        for (const Item &match : matches[index]) {
            if (drop.tree->page().shownBytesIn(match.node) > 0
                && std::ranges::none_of(truths, [&](const Truth &truth) { return isAt(match, truth); }))
                return void(excludeExample(drop, step, match.node));
        }
    }
}

Texts stepsDown(const Document &document, NodeId node, const Item &context)
{
    Texts steps;
    for (; node != 0 && node >= context.contentBegin(); node = document.parent(node)) {
        const bool isTopOfRun = context.isRun() && document.parent(node) == document.parent(context.node);
        const uint32_t place = document.elementIndex(node) + 1 - (isTopOfRun ? document.elementIndex(context.node) : 0);
        steps.insert(steps.begin(), std::string(document.name(node)) + ":nth-child(" + std::to_string(place) + ')');
    }
    return steps;
}

std::string pathFor(const std::vector<Texts> &examples)
{
    std::string path;
    for (size_t depth = 0; depth < examples.front().size(); ++depth) {
        const std::string &step = examples.front()[depth];
        const bool varies = std::ranges::any_of(
            examples, [&](const Texts &other) { return depth < other.size() && other[depth] != step; });
        path += " > " + (varies ? step.substr(0, step.find(':')) : step);
    }
    return path;
}

Texts valuesIn(const StepTrace &trace, size_t row)
{
    Texts values;
    for (size_t index = 0; index < trace.values.size(); ++index) {
        if (trace.valueRows[index] == row)
            values.push_back(trace.values[index]);
    }
    return values;
}

FieldReading compare(const StepTrace &trace, const Field &field, const ExtractorInput &input)
{
    FieldReading reading;
    std::set<const Record *> served;
    for (size_t row = 0; row < trace.contexts.size(); ++row) {
        const Record *record = recordAt(input, trace.contexts[row]);
        const Texts truth = record ? truthOf(*record, field) : Texts();
        const Texts values = valuesIn(trace, row);
        if (values == truth)
            served.insert(record);
        for (const std::string &value : values) {
            if (!contains(truth, value) && !std::exchange(reading.hasWrongValues, true))
                reading.detail =
                    toQt(value).left(50) + " for " + toQt(truth.empty() ? "nothing" : truth.front()).left(50);
        }
    }
    reading.isExact = !reading.hasWrongValues && std::ranges::all_of(input.records, [&](const Record &record) {
        return served.contains(&record) || truthOf(record, field).empty();
    });
    return reading;
}

/// Links are compared as the page spells them.
Json untyped(Json scenario)
{
    forEachNode(scenario, {}, [&](const Path &step) {
        if (kindOfNode(step) == NodeKind::Step)
            setKey(scenario, step, "type", {});
    });
    return scenario;
}

bool leadsTo(const ExtractorInput &input, NodeId link, NodeId truth)
{
    const Document &document = input.page->document();
    return link == truth
           || (link != noNode && truth != noNode && document.attribute(truth, "href")
               && document.attribute(link, "href") == document.attribute(truth, "href"));
}

} // namespace

Json pickAsAUser(const Layout &layout, const ExtractorInput &input)
{
    Drop drop = dropOn(input);
    insertStep(drop.scenario, {init}, {{"command", "onto-elem"}, {"typeof", "Record"}});
    if (layout.isList)
        pickRecordsAsAUser(drop, layout, input);
    else
        drop.setSelector(records, ".");
    for (const Field &field : layout.fields)
        pickFieldAsAUser(drop, field, input);
    addFingerprints(drop.scenario, init, drop.tree->page());
    return drop.scenario;
}

Json absolutePaths(const Layout &layout, const ExtractorInput &input)
{
    const Document &document = input.page->document();
    std::vector<Texts> examples;
    for (const Record &record : input.records)
        examples.push_back(stepsDown(document, record.item.node, {}));
    Json scenario = dropOn(input).scenario;
    insertStep(scenario, {init},
               {{"command", "onto-elem"},
                {"typeof", "Record"},
                {"selector", layout.isList ? pathFor(examples).substr(3) : "."},
                {"span", input.records.front().item.isRun()}});
    for (const Field &field : layout.fields) {
        const Record &record = firstWith(input, field);
        examples.clear();
        for (const Truth &truth : record.values.at(field.name))
            examples.push_back(stepsDown(
                document, document.isElement(truth.node) ? truth.node : document.parent(truth.node), record.item));
        const std::string path = pathFor(examples);
        const Path step = insertStep(scenario, {records}, stepFor(field));
        setKey(scenario, step, "selector", path.empty() ? "." : path.substr(layout.isList ? 1 : 3));
        setKey(scenario, step, "attribute", field.attribute.empty() ? Json() : Json(field.attribute));
    }
    return scenario;
}

Json repaired(Json scenario, const ExtractorInput &input)
{
    for (const Repair &repair : proposeRepairs(scenario, init, *input.page)) {
        if (!repair.mended.is_null())
            repair.applyTo(scenario);
    }
    return scenario;
}

bool pagerHolds(const ExtractorInput &first, const ExtractorInput &second)
{
    const Json selector = selectorOfNextLink(*first.page, first.nextLink);
    const Items found = compileSelector(selector)->select(*second.page, {});
    const bool holds = leadsTo(second, found.empty() ? noNode : found.front().node, second.nextLink);
    if (!holds)
        qInfo("the pager %s fails", qPrintable(describeSelector(selector)));
    return holds;
}

Reading read(const Json &scenario, const Layout &layout, const ExtractorInput &input)
{
    Tracing tracing = traceOnPage(compileForEditing(untyped(scenario)), init, *input.page);
    Reading reading;
    for (const Field &field : layout.fields) {
        const Path step = pathOf(scenario, field);
        FieldReading &own = reading[field.name] = compare(tracing.steps[step], field, input);
        for (const Problem &problem : tracing.problems) {
            if (problem.severity == Problem::Severity::Warning
                && contains(std::array{step, records}, nodeAround(scenario, problem.path))) {
                own.isWarnedOf = true;
                own.detail += " [" + problem.message.section(": ", 2) + u']';
            }
        }
    }
    return reading;
}

QString selectorsOf(const Json &scenario, const Field &field)
{
    const Json &list = valueAt(scenario, records);
    return describeSelector(member(list, "selector")) + (flagOf(list, "span") ? " ~~ " : " || ")
           + describeSelector(member(valueAt(scenario, pathOf(scenario, field)), "selector"));
}

Suggested suggestOn(const Layout &layout, const ExtractorInput &input)
{
    Drop drop = dropOn(input);
    Mapping mapping = suggestMapping(drop, init, readingsOfPage(drop, init).front());
    mapping.turnsPages = false;
    for (Mapping::Row &row : mapping.rows)
        row.isWanted = true;
    const MappingSteps steps = applyMapping(drop, init, mapping);
    const Items found = contextsUnder(compileForEditing(drop.scenario), records, drop.tree->page());
    Trace trace = traceOnPage(compileForEditing(untyped(drop.scenario)), init, drop.tree->page()).steps;

    Suggested suggested;
    const auto count = [&](Suggested::Count &tally, bool isRight, const QString &what) {
        ++tally.all;
        tally.right += isRight;
        suggested.detail += isRight ? QString() : what + "; ";
    };
    const auto isRecord = [&](const Item &item, const Record &record) {
        return recordAt(input, item) == &record && coversAll(input, item, record);
    };
    count(suggested.records,
          std::ranges::equal(found, input.records, isRecord) && layout.isList == mapping.records.has_value(),
          "RECORDS " + describeSelector(drop.at(records)["selector"]));
    for (const Field &field : layout.fields) {
        const Record &record = firstWith(input, field);
        const bool isDetailLink =
            field.attribute == "href" && leadsTo(input, record.values.at(field.name).front().node, record.detailLink);
        if (!isDetailLink)
            count(suggested.fields,
                  std::ranges::any_of(steps.ofRows,
                                      [&](const Path &step) { return compare(trace[step], field, input).isExact; }),
                  toQt(field.name + '@' + field.attribute));
    }
    if (const NodeId link = input.records.front().detailLink; link != noNode)
        count(suggested.links,
              std::ranges::any_of(input.records,
                                  [&](const Record &record) {
                                      return mapping.detailLink != noNode
                                             && leadsTo(input, mapping.detailLink, record.detailLink);
                                  }),
              "LINK");
    if (layout.isList)
        count(suggested.pagers, leadsTo(input, mapping.nextLink, input.nextLink), "PAGER");
    for (const Mapping::Row &row : suggested.detail.isEmpty() ? std::vector<Mapping::Row>() : mapping.rows)
        suggested.detail +=
            toQt(" {" + row.term + ": " + row.field.attribute + ' ') + describeSelector(row.field.selector) + u'}';
    return suggested;
}

} // namespace layouts
