#include "editor/page/LiveMatches.h"

#include "browser/PageView.h"
#include "editor/document/Addresses.h"
#include "editor/document/ScenarioDocument.h"
#include "editor/page/OpenPage.h"
#include "editor/steps/StepTexts.h"
#include "ontology/Ascii.h"

namespace sowl {
namespace {

constexpr std::chrono::milliseconds typingPause{60};
constexpr size_t mostOutlinesPerStep = 1000;

Items writtenMatches(StepTrace trace)
{
    sortUnique(trace.unwritten);
    std::erase_if(trace.matches, [&](const Item &match) { return std::ranges::binary_search(trace.unwritten, match); });
    return std::move(trace.matches);
}

/// Records count as written while their steps are still being made, and write nothing.
Items shownMatches(const StepTrace &trace)
{
    Items written = writtenMatches(trace);
    return written.empty() ? trace.matches : written;
}

/// A run makes the open page the start of a scenario that has none, so that is no fault yet.
Problems faultsOf(const ScenarioDocument &document, const std::string &openAddress)
{
    Json scenario = document.scenario();
    if (scenario == newScenario())
        return {};
    if (member(scenario, "call-template").is_object())
        suggestStart(scenario, openAddress);
    return compileForEditing(scenario, document.fileName()).problems;
}

size_t countOf(const Json &step, const StepTrace &trace)
{
    if (isLocalCall(step))
        return trace.contexts.size();
    const bool givesValues = isOneOf(textOf(step, "command"), {"value-of", "function", "call-template"});
    return givesValues ? trace.values.size() : shownMatches(trace).size();
}

Json areaOf(const PageTree &tree, const Item &item)
{
    NodeId last = item.node;
    while (item.isRun() && tree.document().next(last) < item.runEnd)
        last = tree.document().next(last);
    return {tree.liveOf(item.node), tree.liveOf(last)};
}

} // namespace

LiveMatches::LiveMatches(const ScenarioDocument &document, OpenPage &page) : m_document(document), m_page(page)
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(typingPause);
    connect(&m_delay, &QTimer::timeout, this, &LiveMatches::update);
    connect(&document, &ScenarioDocument::changed, &m_delay, qOverload<>(&QTimer::start));
    connect(&document, &ScenarioDocument::selectionChanged, &m_delay, qOverload<>(&QTimer::start));
    connect(&page, &OpenPage::changed, &m_delay, qOverload<>(&QTimer::start));
}

const LiveMatches::StepResult &LiveMatches::resultOf(const Path &node) const
{
    static const StepResult none;
    const auto found = m_results.find(node);
    return found == m_results.end() ? none : found->second;
}

void LiveMatches::update()
{
    const Json &scenario = m_document.scenario();
    const Path shown = m_document.selection().empty() ? startTemplate(scenario).value_or("") : m_document.selection();
    const Path running = pageTemplateOf(scenario, shown);
    const std::optional<PageTree> tree = m_page.treeFor(scenario, running);
    m_faults = faultsOf(m_document, m_page.address());
    m_results.clear();

    Tracing tracing = tree && !running.empty() ? traceOnPage(scenario, shown, tree->page()) : Tracing();
    for (const Problems *problems : {&m_faults, &tracing.problems}) {
        for (const Problem &problem : *problems)
            m_results[nodeAround(scenario, problem.path)].problems.push_back(problem);
    }
    m_trace = std::move(tracing.steps);
    for (const auto &[path, trace] : m_trace) {
        if (nodeAround(scenario, path) != path)
            continue;
        StepResult &result = m_results[path];
        // An event may belong to a page before this one, as a log-in does.
        if (commandAt(scenario, path) != "user-event" || !trace.matches.empty())
            result.count = countOf(valueAt(scenario, path), trace);
        result.values = trace.values;
        result.firstLiveNode = trace.matches.empty() ? noNode : tree->liveOf(trace.matches.front().node);
        const NodeId first = trace.matches.empty() ? 0 : trace.matches.front().node;
        for (uint32_t index = 0; index < tree->document().attributeCount(first); ++index)
            result.attributes.append(toQt(tree->document().attributeName(first, index)));
    }
    noteDrift(tracing.problems);
    if (tree)
        showMarks(*tree);
    emit changed();
}

void LiveMatches::noteDrift(const Problems &problems)
{
    const auto isDrift = [](const Problem &problem) { return problem.path.ends_with("/fingerprint"); };
    std::ranges::copy_if(problems, std::back_inserter(m_faults), isDrift);
    m_needsRepair = std::ranges::any_of(problems, isDrift);
    for (const auto &[path, trace] : m_trace)
        m_needsRepair |= trace.matches.empty() && valueAt(m_document.scenario(), path).contains("fingerprint");
}

void LiveMatches::showMarks(const PageTree &tree)
{
    const Json &scenario = m_document.scenario();
    Json marks = Json::array();
    for (const auto &[path, trace] : m_trace) {
        const Path node = nodeAround(scenario, path);
        if (node != path || awaitsElement(valueAt(scenario, path)))
            continue;
        Json areas = Json::array();
        for (const Item &match : shownMatches(trace)) {
            if (areas.size() < mostOutlinesPerStep)
                areas.push_back(areaOf(tree, match));
        }
        marks.push_back({{"step", node},
                         {"label", titleOfNode(scenario, node).toStdString()},
                         {"selected", node == m_document.selection()},
                         {"areas", std::move(areas)}});
    }
    m_page.view().scripted().call("showMarks", {tree.generation(), std::move(marks)});
}

} // namespace sowl
