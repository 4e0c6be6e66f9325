#include "editor/panels/picking/Assistant.h"

#include "crawler/base/Url.h"
#include "editor/authoring/drops/LinkPicking.h"
#include "editor/authoring/drops/Teaching.h"
#include "editor/authoring/learner/Readings.h"
#include "editor/authoring/scenario/PageReader.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/suggest/MappingSteps.h"
#include "editor/authoring/suggest/SiteSample.h"
#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/model/page/OpenPage.h"
#include "editor/panels/picking/Author.h"
#include "editor/panels/picking/RepairDialog.h"
#include "editor/panels/picking/SuggestDialog.h"

#include <QAction>

namespace sowl {
namespace {

/// What the page is mostly about, so that the engine that has it can be chosen.
NodeId mainNodeOf(Page &page)
{
    if (page.kind() != DocumentKind::Html)
        return 0;
    const Survey survey(page);
    if (const std::optional<Records> records = rankReadings(survey, findRepeats(survey, {})).front().records)
        return records->node;
    const Document &document = page.document();
    NodeId body = 0;
    while (body < document.size() && !document.is(body, "body"))
        ++body;
    return body < document.size() ? body : 0;
}

/// Has the dialog wait for the list's next page, or for the pages of other records.
void readSisterPages(BackgroundJobs &jobs, SuggestDialog &dialog, const Drop &drop, const Path &target,
                     const HttpOptions &http)
{
    const std::string own(withoutFragment(drop.tree->page().url()));
    const std::optional<std::string> next = destinationOf(drop, dialog.mapping().nextLink);
    const CompiledScenario compiled = compileForEditing(drop.scenario);
    const bool isCalled = target != startTemplate(drop.scenario) && compiled.plan;
    if (drop.isOnData() || isFileUrl(own) || usesBrowser(compiled, target) || (!next && !isCalled))
        return;
    const auto read = [=, plan = compiled.plan](const std::atomic<bool> &stop) {
        PageReader reader(http, own, stop);
        const PageSource load = [&](const std::string &address) {
            const Result<std::shared_ptr<Page>> page = reader.follow(address);
            return page ? *page : nullptr;
        };
        return next ? readSome({*next}, load) : readOthersOfTemplate(*plan, indexOfNode(target), own, load);
    };
    dialog.awaitSisterPages();
    jobs.start(read, [&dialog](const SisterPages &pages) { dialog.takeSisterPages(pages); });
}

} // namespace

Assistant::Assistant(ScenarioDocument &document, Author &author, const OpenPage &page, const LiveMatches &matches,
                     QWidget *window)
    : suggest(new QAction(tr("Su&ggest a Mapping…"), this)), alternatives(new QAction(tr("A&lternatives…"), this)),
      repair(new QAction(tr("Repai&r…"), this)), m_document(document), m_author(author), m_page(page),
      m_matches(matches), m_window(window)
{
    suggest->setIconText(tr("Suggest"));
    suggest->setShortcut(Qt::Key_F4);
    suggest->setToolTip(tr("Find this page's records and fields, and propose steps for them (F4)"));
    alternatives->setToolTip(tr("Choose among other selectors for what this step finds"));
    repair->setShortcut(Qt::Key_F7);
    repair->setToolTip(tr("Some steps no longer find what was picked. See what could replace their selectors (F7)"));
    connect(suggest, &QAction::triggered, this, &Assistant::suggestSteps);
    connect(repair, &QAction::triggered, this, &Assistant::repairSteps);
    connect(alternatives, &QAction::triggered, this, [this] {
        const Path step = m_document.selection();
        m_author.performAsCrawled(tr("Choose a Selector"), step,
                                  [=](Drop &drop) { return chooseAlternative(drop, step); });
    });
    connect(&document, &ScenarioDocument::selectionChanged, this, &Assistant::showActions);
    connect(&matches, &LiveMatches::changed, this, &Assistant::showActions);
    showActions();
}

void Assistant::showActions()
{
    alternatives->setVisible(isTeachable(valueAt(m_document.scenario(), m_document.selection())));
    repair->setVisible(m_matches.needsRepair());
}

void Assistant::suggestSteps()
{
    const Path target = pageTemplateOf(m_document.scenario(), m_document.selectionOrStart());
    m_author.performOnPage(tr("Suggest a Mapping"), target, mainNodeOf, [=, this](Drop &drop, NodeId) -> Dropped {
        SuggestDialog dialog(drop, target, m_window);
        BackgroundJobs jobs;
        readSisterPages(jobs, dialog, drop, target, m_page.politeHttpOptions());
        if (dialog.exec() != QDialog::Accepted)
            return {};
        drop.dialogue = {};
        const Path selection = applyMapping(drop, target, dialog.mapping()).selection;
        drop.dialogue = {};
        drop.dialogue.tell(kindOfNode(selection) == NodeKind::Template && selection != target
                               ? tr("This is the first record's page. Press Suggest again for its values.")
                               : tr("Press Preview to see the result."));
        return selection;
    });
}

void Assistant::repairSteps()
{
    const Path target = m_document.selectionOrStart();
    m_author.performAsCrawled(tr("Repair"), target, [=, this](Drop &drop) -> Dropped {
        const std::vector<Repair> repairs =
            drop.tree ? proposeRepairs(drop.scenario, target, drop.tree->page()) : std::vector<Repair>();
        if (repairs.empty())
            return drop.refuse(tr("No step needs a repair on this page."));
        RepairDialog dialog(drop.scenario, repairs, m_window);
        if (dialog.exec() != QDialog::Accepted)
            return {};
        for (size_t index = 0; index < repairs.size(); ++index) {
            if (dialog.isChosen(index))
                repairs[index].applyTo(drop.scenario);
        }
        return target;
    });
}

} // namespace sowl
