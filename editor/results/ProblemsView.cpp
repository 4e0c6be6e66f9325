#include "editor/results/ProblemsView.h"

#include "crawler/access/Url.h"
#include "editor/Hint.h"
#include "editor/PlainText.h"
#include "editor/document/ScenarioDocument.h"
#include "editor/ontology/OntologyStore.h"
#include "editor/page/LiveMatches.h"
#include "editor/results/CrawlJob.h"
#include "editor/steps/StepTexts.h"

#include <QHeaderView>

namespace sowl {
namespace {

QStyle::StandardPixmap iconOf(const Problem &problem)
{
    return problem.isError()                                ? QStyle::SP_MessageBoxCritical
           : problem.severity == Problem::Severity::Warning ? QStyle::SP_MessageBoxWarning
                                                            : QStyle::SP_MessageBoxInformation;
}

} // namespace

ProblemsView::ProblemsView(const ScenarioDocument &document, const LiveMatches &matches,
                           const OntologyStore &ontologies, QWidget *parent)
    : QTreeWidget(parent), m_document(document), m_matches(matches), m_ontologies(ontologies),
      m_hint(new Hint(tr("No problems. When there is one, click it to go to its step and its page."), viewport()))
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Problem"), tr("Step"), tr("Page")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(&matches, &LiveMatches::changed, this, &ProblemsView::refresh);
    connect(&ontologies, &OntologyStore::changed, this, &ProblemsView::refresh);
    connect(this, &QTreeWidget::itemClicked, this, &ProblemsView::choose);
    connect(this, &QTreeWidget::itemActivated, this, &ProblemsView::choose);
}

std::vector<ProblemsView::Entry> ProblemsView::entriesOf(const Problems &problems) const
{
    const Json &scenario = m_document.scenario();
    std::vector<Entry> entries;
    for (const Problem &problem : problems)
        entries.push_back(
            {problem, problem.path.empty() ? QString() : titleOfNode(scenario, nodeAround(scenario, problem.path))});
    return entries;
}

void ProblemsView::showResult(const CrawlResult &result)
{
    m_ofRun = entriesOf(result.problems);
    refresh();
}

void ProblemsView::refresh()
{
    std::vector<Entry> entries = entriesOf(m_matches.faults());
    std::ranges::move(entriesOf(m_ontologies.problems()), std::back_inserter(entries));
    std::ranges::copy(m_ofRun, std::back_inserter(entries));
    std::ranges::stable_sort(entries, std::greater(), [](const Entry &entry) { return entry.problem.severity; });
    if (entries == m_shown)
        return;
    m_shown = std::move(entries);
    clear();
    for (const auto &[problem, step] : m_shown) {
        auto *item = new QTreeWidgetItem(this, {problem.message, step, toQt(withoutCredentials(problem.address))});
        item->setIcon(0, style()->standardIcon(iconOf(problem)));
        for (int column = 0; column < columnCount(); ++column)
            item->setToolTip(column, toolTipText(item->text(column)));
    }
    m_hint->setVisible(m_shown.empty());
    emit countChanged(int(m_shown.size()));
}

void ProblemsView::choose(const QTreeWidgetItem *item)
{
    const Problem problem = m_shown.at(indexFromItem(item).row()).problem;
    emit problemChosen(problem.path, problem.address);
}

} // namespace sowl
