#include "editor/model/page/LiveMatches.h"

#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/OpenPage.h"

namespace sowl {
namespace {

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

} // namespace

LiveMatches::LiveMatches(const ScenarioDocument &document, OpenPage &page) : m_document(document), m_page(page)
{
    const auto outdate = [this] {
        if (m_outdated)
            *m_outdated = true;
        m_soon.start();
    };
    connect(&document, &ScenarioDocument::changed, this, outdate);
    connect(&document, &ScenarioDocument::selectionChanged, this, outdate);
    connect(&document, &ScenarioDocument::fileNameChanged, this, outdate);
    connect(&page, &OpenPage::changed, this, outdate);
}

LiveMatches::~LiveMatches()
{
    if (m_outdated)
        *m_outdated = true;
}

const LiveMatches::StepResult &LiveMatches::resultOf(const Path &node) const
{
    static const StepResult none;
    const auto found = m_trial->steps.find(node);
    return found == m_trial->steps.end() ? none : found->second;
}

const StepTrace *LiveMatches::traceOf(const Path &step) const
{
    const auto found = m_trial->trace.find(step);
    return found == m_trial->trace.end() ? nullptr : &found->second;
}

void LiveMatches::follow()
{
    if (m_outdated)
        return;
    const CompiledScenario &scenario = m_document.compiled();
    const Path from = m_document.selectionOrStart();
    const std::optional<PageTree> &tree = m_page.treeFor(pageTemplateOf(scenario.json, from));
    const Problems faults = faultsOf(m_document, m_page.address());
    if (result()->plan == scenario.plan && m_trial->tree == tree && tree
        && templateOf(from) == templateOf(m_trial->from)
        && eventAround(scenario.json, from) == eventAround(scenario.json, m_trial->from))
        return take(m_trial, faults);

    if (m_tree != tree)
        m_tree = tree ? std::optional(tree->forAnotherThread()) : std::nullopt;
    m_outdated = std::make_shared<std::atomic<bool>>(false);
    const auto work = [scenario, from, faults, tree = m_tree, stop = m_outdated](const std::atomic<bool> &) {
        return sharedAndFreedInBackground(PageTrial::of(scenario, from, tree, faults, *stop));
    };
    m_jobs.start(work, [this, faults](const std::shared_ptr<const PageTrial> &trial) {
        if (*std::exchange(m_outdated, {}))
            m_soon.start();
        else
            take(trial, faults);
    });
}

void LiveMatches::take(std::shared_ptr<const PageTrial> trial, const Problems &faults)
{
    m_trial = std::move(trial);
    m_faults = faults;
    noteDrift();
    emit changed();
}

void LiveMatches::noteDrift()
{
    m_needsRepair = false;
    if (m_trial->tree && m_trial->tree->page().kind() != DocumentKind::Html)
        return;
    // The settings belong to no page, so the open one may be any template's.
    if (m_document.selection().empty() && m_document.pageOfTemplate(m_trial->from) != m_page.address())
        return;
    const auto isDrift = [](const Problem &problem) { return problem.kind == Problem::Kind::Drift; };
    std::ranges::copy_if(result()->problems, std::back_inserter(m_faults), isDrift);
    m_needsRepair = std::ranges::any_of(result()->problems, isDrift);
    for (const auto &[path, trace] : m_trial->trace)
        m_needsRepair |= trace.matches.empty() && valueAt(m_document.scenario(), path).contains("fingerprint");
}

} // namespace sowl
