#include "editor/model/page/LiveMatches.h"

#include "browser/PageView.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/OpenPage.h"

#include <QElapsedTimer>

namespace sowl {
namespace {

constexpr std::chrono::milliseconds noticeableDelay{20};
constexpr size_t mostOutlinesPerStep = 20'000;

/// Records count as written while their steps are still being made, and write nothing.
Items shownMatches(const StepTrace &trace)
{
    Items unwritten = trace.unwritten;
    sortUnique(unwritten);
    Items written = trace.matches;
    std::erase_if(written, [&](const Item &match) { return std::ranges::binary_search(unwritten, match); });
    return written.empty() ? trace.matches : written;
}

/// A run makes the open page the start of a scenario that has none, so that is no fault yet.
Problems faultsOf(const ScenarioDocument &document, const std::string &openAddress)
{
    if (document.scenario() == newScenario())
        return {};
    Problems faults = document.compiled().problems;
    if (!openAddress.empty() && startTemplate(document.scenario()))
        std::erase_if(faults, [](const Problem &fault) {
            return fault.kind == Problem::Kind::Unfinished && fault.path == "/call-template";
        });
    return faults;
}

size_t countOf(const StepRef &step, const StepTrace &trace)
{
    if (step.isLocalCall())
        return trace.contexts.size();
    const Command &command = step.command();
    const bool countsValues =
        command.onlyGivesValues() || command.reads == Command::Reads::Links || command.gives == Command::Gives::Triples;
    return countsValues ? trace.values.size() : shownMatches(trace).size();
}

/// The live ids of the first and the last node of each match, in one list.
Json areasOf(const PageTree &tree, const Items &matches)
{
    Json::array_t ids;
    ids.reserve(2 * std::min(matches.size(), mostOutlinesPerStep));
    for (const Item &item : std::span(matches).first(std::min(matches.size(), mostOutlinesPerStep))) {
        NodeId last = item.node;
        while (item.isRun() && tree.document().next(last) < item.runEnd)
            last = tree.document().next(last);
        ids.emplace_back(tree.liveOf(item.node));
        ids.emplace_back(tree.liveOf(last));
    }
    return ids;
}

/// Whether only the keys of `step` itself differ.
bool differOnlyIn(Json before, const Json &after, const Path &step)
{
    if (kindOfNode(step) != NodeKind::Step || !valueAt(before, step).is_object()
        || member(valueAt(before, step), "steps") != member(valueAt(after, step), "steps"))
        return false;
    editable(before, step) = valueAt(after, step);
    return before == after;
}

} // namespace

LiveMatches::LiveMatches(const ScenarioDocument &document, OpenPage &page) : m_document(document), m_page(page)
{
    connect(&document, &ScenarioDocument::changed, &m_soon, qOverload<>(&QTimer::start));
    connect(&document, &ScenarioDocument::selectionChanged, &m_soon, qOverload<>(&QTimer::start));
    connect(&page, &OpenPage::changed, this, [this] {
        m_traced = {};
        m_soon.start();
    });
}

const LiveMatches::StepResult &LiveMatches::resultOf(const Path &node) const
{
    static const StepResult none;
    const auto found = m_results.find(node);
    return found == m_results.end() ? none : found->second;
}

void LiveMatches::follow()
{
    const Json &scenario = m_document.scenario();
    const Path shown = m_document.selectionOrStart();
    const bool isSameRun = m_tree && m_isSlow && templateOf(shown) == templateOf(m_tracedFrom)
                           && eventAround(scenario, shown) == eventAround(scenario, m_tracedFrom);
    if (isSameRun && scenario == m_traced) {
        showMarks({});
        emit changed();
    } else if (isSameRun && m_trace.contains(shown) && differOnlyIn(m_traced, scenario, shown)) {
        // On a large page the edited step goes first, and the rest waits until the user pauses.
        m_traced = scenario;
        m_trace[shown] = traceAlone(m_document.compiled(), shown, m_tree->page());
        noteResult(shown);
        showMarks({shown});
        emit counted();
        m_afterTyping.start();
    } else {
        update();
    }
}

void LiveMatches::update()
{
    QElapsedTimer clock;
    clock.start();
    m_afterTyping.stop();
    const Json &scenario = m_document.scenario();
    m_traced = scenario;
    m_tracedFrom = m_document.selectionOrStart();
    const Path running = pageTemplateOf(scenario, m_tracedFrom);
    m_tree = m_page.treeFor(running);
    m_faults = faultsOf(m_document, m_page.address());
    m_results.clear();

    Tracing tracing =
        m_tree && !running.empty() ? traceOnPage(m_document.compiled(), m_tracedFrom, m_tree->page()) : Tracing();
    for (const Problems *problems : {&m_faults, &tracing.problems}) {
        for (const Problem &problem : *problems)
            m_results[nodeAround(scenario, problem.path)].problems.push_back(problem);
    }
    m_trace = std::move(tracing.steps);
    std::set<Path> steps;
    for (const auto &[path, trace] : m_trace) {
        if (nodeAround(scenario, path) == path)
            noteResult(*steps.insert(path).first);
    }
    noteDrift(tracing.problems);
    if (m_tree)
        showMarks(steps);
    m_isSlow = clock.hasExpired(noticeableDelay.count());
    emit counted();
    emit changed();
}

void LiveMatches::noteResult(const Path &step)
{
    const Json &scenario = m_document.scenario();
    const StepTrace &trace = m_trace.at(step);
    StepResult &result = m_results[step];
    // An event may belong to a page before this one, as a log-in does.
    if (commandAt(scenario, step).reads != Command::Reads::Target || !trace.matches.empty())
        result.count = countOf(StepRef(scenario, step), trace);
    result.values = trace.values;
    result.firstLiveNode = trace.matches.empty() ? noNode : m_tree->liveOf(trace.matches.front().node);
    const NodeId first = trace.matches.empty() ? 0 : trace.matches.front().node;
    result.attributes.clear();
    for (uint32_t index = 0; index < m_tree->document().attributeCount(first); ++index)
        result.attributes.append(toQt(m_tree->document().attributeName(first, index)));
}

void LiveMatches::noteDrift(const Problems &problems)
{
    // The settings belong to no page, so the open one may be any template's.
    m_needsRepair = false;
    if (m_tree && m_tree->page().kind() != DocumentKind::Html)
        return;
    if (m_document.selection().empty() && m_document.pageOfTemplate(m_tracedFrom) != m_page.address())
        return;
    const auto isDrift = [](const Problem &problem) { return problem.kind == Problem::Kind::Drift; };
    std::ranges::copy_if(problems, std::back_inserter(m_faults), isDrift);
    m_needsRepair = std::ranges::any_of(problems, isDrift);
    for (const auto &[path, trace] : m_trace)
        m_needsRepair |= trace.matches.empty() && valueAt(m_document.scenario(), path).contains("fingerprint");
}

void LiveMatches::showMarks(const std::set<Path> &renewed)
{
    const Json &scenario = m_document.scenario();
    Json marks = Json::array();
    for (const auto &[path, trace] : m_trace) {
        if (nodeAround(scenario, path) != path || awaitsElement(valueAt(scenario, path)))
            continue;
        marks.push_back({{"step", path},
                         {"label", titleOfNode(scenario, path).toStdString()},
                         {"selected", path == m_document.selection()}});
        if (renewed.contains(path))
            marks.back()["areas"] = areasOf(*m_tree, shownMatches(trace));
    }
    m_page.view().scripted().call("showMarks", {m_tree->generation(), std::move(marks)});
}

} // namespace sowl
