#include "editor/panels/results/ProblemsView.h"

#include "crawler/base/Url.h"
#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/ontology/OntologyStore.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/model/records/CrawlResult.h"
#include "editor/model/results/SurplusValues.h"
#include "editor/panels/common/PlainText.h"
#include "ontology/Ranges.h"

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

ProblemsView::ProblemsView(ScenarioDocument &document, const LiveMatches &matches, const OntologyStore &ontologies)
    : m_document(document), m_matches(matches), m_ontologies(ontologies)
{
    setObjectName("problems");
    setAccessibleName(tr("Problems"));
    setHeaderLabels({tr("Problem"), tr("Step"), tr("Page")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setTextElideMode(Qt::ElideMiddle);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    m_remedy = addAction(QString(), this, &ProblemsView::applyRemedy);
    m_remedy->setObjectName("remedy");
    m_remedy->setShortcuts({Qt::ALT | Qt::Key_Return, Qt::ALT | Qt::Key_Enter});
    m_remedy->setShortcutContext(Qt::WidgetShortcut);
    offerRemedy();
    connect(this, &QTreeWidget::currentItemChanged, this, &ProblemsView::offerRemedy);
    // A remedy names a place in the scenario as it was.
    connect(&document, &ScenarioDocument::changed, this, [this] {
        for (Entry &entry : m_shown)
            entry.remedy.apply = nullptr;
        offerRemedy();
    });
    connect(&matches, &LiveMatches::changed, this, &ProblemsView::refresh);
    connect(&ontologies, &OntologyStore::changed, this, &ProblemsView::refresh);
    const auto choose = [this](const QTreeWidgetItem *item) {
        const Problem problem = m_shown.at(indexFromItem(item).row()).problem;
        emit problemChosen(problem.path, problem.address);
    };
    connect(this, &QTreeWidget::itemClicked, this, choose);
    connect(this, &QTreeWidget::itemActivated, this, choose);
}

ProblemsView::Entry ProblemsView::entryOf(const Problem &problem, const Remedy &remedy) const
{
    const Json &scenario = m_document.scenario();
    return {problem, problem.path.empty() ? QString() : titleOfNode(scenario, nodeAround(scenario, problem.path)),
            remedy};
}

void ProblemsView::showResult(const CrawlResult &result)
{
    m_ofRun = transformed<std::vector<Entry>>(result.problems, [this](auto &problem) { return entryOf(problem); });
    m_surplusOfRun.clear();
    const auto vocabulary = m_ontologies.vocabulary();
    for (const Problem &problem : surplusInRun(result, {result.scenario, *vocabulary, m_ontologies.loadedNamespaces()}))
        m_surplusOfRun.emplace_back(problem, valueAt(result.scenario, problem.path));
    refresh();
}

std::vector<ProblemsView::Entry> ProblemsView::entriesOfScenario() const
{
    const Json &scenario = m_document.scenario();
    const auto vocabulary = m_ontologies.vocabulary();
    const TermFacts facts(scenario, *vocabulary, m_ontologies.loadedNamespaces());
    ScenarioReport report = checkScenario(scenario, facts);

    std::vector<Entry> all;
    for (const Problem &fault : m_matches.faults())
        all.push_back(entryOf(fault, remedyForPrefix(fault)));
    for (const Problem &problem : m_ontologies.problems())
        all.push_back(entryOf(problem));
    for (const auto &[problem, remedy] : report.complaints)
        all.push_back(entryOf(problem, remedy));
    // A run has seen more than the open page, but speaks only for a step that has not changed since.
    std::set<Path> told;
    for (const auto &[problem, step] : m_surplusOfRun) {
        if (valueAt(scenario, problem.path) == step && told.insert(problem.path).second)
            all.push_back(entryOf(problem));
    }
    for (const Problem &problem : surplusOnPage(report.uses, m_matches, facts)) {
        if (!told.contains(problem.path))
            all.push_back(entryOf(problem));
    }
    return all;
}

void ProblemsView::refresh()
{
    std::vector<Entry> entries = entriesOfScenario();
    std::ranges::copy(m_ofRun, std::back_inserter(entries));
    std::ranges::stable_sort(entries, std::greater(), [](const Entry &entry) { return entry.problem.severity; });
    const bool isSame = entries == m_shown;
    const int row = currentIndex().row();
    if (!isSame)
        clear();
    m_shown = std::move(entries);
    offerRemedy();
    if (isSame)
        return;
    for (const auto &[problem, step, remedy] : m_shown) {
        auto *item = new QTreeWidgetItem(this, {problem.message, step, toQt(withoutCredentials(problem.address))});
        item->setIcon(0, style()->standardIcon(iconOf(problem)));
        for (int column = 0; column < columnCount(); ++column)
            item->setToolTip(column, toolTipText(item->text(column)));
        if (remedy.apply)
            item->setToolTip(0,
                             toolTipText(tr("%1\nRight-click, or Alt+Enter: %2").arg(problem.message, remedy.title)));
    }
    if (hasFocus())
        setCurrentItem(topLevelItem(std::min(row, topLevelItemCount() - 1)));
    m_hint->setVisible(m_shown.empty());
    emit countChanged(int(m_shown.size()));
}

void ProblemsView::offerRemedy()
{
    const auto row = size_t(currentIndex().row());
    const bool exists = row < m_shown.size() && m_shown[row].remedy.apply;
    m_remedy->setText(exists ? menuText(m_shown[row].remedy.title) : tr("No Remedy to Offer"));
    m_remedy->setEnabled(exists);
}

void ProblemsView::applyRemedy()
{
    const Entry entry = m_shown.at(currentIndex().row());
    m_document.edit(entry.remedy.title, [&](Json &scenario) {
        entry.remedy.apply(scenario);
        return nodeAround(scenario, entry.problem.path);
    });
}

} // namespace sowl
