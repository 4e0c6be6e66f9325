#include "editor/panels/values/ValueTools.h"

#include "editor/authoring/scenario/StepTexts.h"
#include "editor/authoring/values/Identities.h"
#include "editor/authoring/values/Stages.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/model/page/OpenPage.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/values/IdentityDialog.h"
#include "editor/panels/values/MapWindow.h"
#include "editor/panels/values/PatternDialog.h"

#include <QAction>
#include <QHeaderView>
#include <QSettings>

namespace sowl {
namespace {

constexpr auto showsRowsSetting = "form/showsRows";

/// Matches that are no records, such as a header row.
Items nonRecordsAround(const Path &step, const ToolContext &context)
{
    const auto individual = individualOf(context.document.scenario(), step);
    const StepTrace *trace = individual ? context.matches.traceOf(*individual) : nullptr;
    return trace ? trace->unwritten : Items();
}

} // namespace

StepRef ToolContext::step() const
{
    return StepRef(document.scenario(), document.selection());
}

Page *ToolContext::page() const
{
    const auto &tree = openPage.treeFor(pageTemplateOf(document.scenario(), document.selection()));
    return tree ? &tree->page() : nullptr;
}

std::vector<std::string> ToolContext::valuesBefore(ValueStage stage) const
{
    if (Page *open = page())
        return traceStages(document.compiled(), document.selection(), *open).valuesBefore(stage);
    return {};
}

ValueTools::ValueTools(const ToolContext &context, QWidget *panel)
    : QObject(panel), m_context(context), m_panel(panel), m_rows(new RowTable("stages", tr("Results on all rows"))),
      m_markPart(addTool(tr("Take a Part of the Value…"), tr("Take a Part…"),
                         tr("Mark the part that you want in a sample, and get the pattern."))),
      m_mapValues(addTool(tr("Map the Values…"), tr("Map…"),
                          tr("Turn the values of this page into individuals, or into other texts."))),
      m_buildIdentity(addTool(tr("Build the Identity…"), tr("Identity…"),
                              tr("Make the IRIs of these individuals from their properties."))),
      m_showRows(addTool(tr("Show the Results on All Rows"), tr("Stages"),
                         tr("Show what each stage of the step gives on this page.")))
{
    for (const auto &[tool, icon] : {std::pair(m_markPart, "highlighter"),
                                     {m_mapValues, "replace"},
                                     {m_buildIdentity, "key-round"},
                                     {m_showRows, "list-checks"}})
        tool->setIcon(iconNamed(icon));
    m_showRows->setCheckable(true);
    m_showRows->setChecked(QSettings().value(showsRowsSetting).toBool());
    connect(m_showRows, &QAction::toggled, this, [this](bool isShown) {
        QSettings().setValue(showsRowsSetting, isShown);
        followDocument();
    });
    connect(m_markPart, &QAction::triggered, this, &ValueTools::markPart);
    connect(m_mapValues, &QAction::triggered, this, [this] {
        if (!m_mapWindow)
            m_mapWindow = new MapWindow(m_context, m_panel);
        m_mapWindow->show();
        m_mapWindow->raise();
        m_mapWindow->activateWindow();
    });
    connect(m_buildIdentity, &QAction::triggered, this, [this] { (new IdentityDialog(m_context, m_panel))->open(); });

    connect(&context.matches, &LiveMatches::changed, this, [this] {
        m_isStale = true;
        m_afterHighlights.start();
    });
    for (const auto signal : {&ScenarioDocument::changed, &ScenarioDocument::selectionChanged}) {
        connect(&context.document, signal, this, [this] {
            // The next highlights come first, and start it again.
            m_afterHighlights.stop();
            m_isStale = false;
            followDocument();
        });
    }
    m_rows->view().horizontalHeader()->setMinimumSectionSize(9 * m_rows->fontMetrics().averageCharWidth());
    m_rows->view().viewport()->installEventFilter(this);
    followDocument();
}

QAction *ValueTools::addTool(const QString &text, const QString &shortText, const QString &help)
{
    auto *action = new QAction(text, this);
    action->setIconText(shortText);
    action->setToolTip(help);
    return action;
}

bool ValueTools::eventFilter(QObject *, QEvent *event)
{
    // A dock behind another's tab is visible to Qt, and is only known to come up by being drawn.
    if (event->type() == QEvent::Paint && m_isStale && !m_afterHighlights.isActive())
        m_afterHighlights.start();
    return false;
}

void ValueTools::followDocument()
{
    const StepRef step = m_context.step();
    const Command &command = step.command();
    const bool givesValues = command.onlyGivesValues() && !awaitsElement(step.json());
    m_markPart->setVisible(givesValues && command.find(key::regexp));
    m_mapValues->setVisible(command.find(key::map) && (givesValues || step.has(key::map)));
    m_buildIdentity->setVisible(command.makesIndividuals());
    m_showRows->setVisible(givesValues || (command.makesIndividuals() && step.has(key::about)));
    if (std::exchange(m_filledFor, m_context.document.selection()) != m_context.document.selection())
        m_rows->showResults({});
    m_rows->setVisible(m_showRows->isVisible() && m_showRows->isChecked());
}

void ValueTools::fillRows()
{
    if (!m_isStale || m_rows->visibleRegion().isEmpty())
        return;
    m_isStale = false;
    const Path &step = m_context.document.selection();
    const Page *open = m_context.page();
    const auto work = [step, scenario = m_context.document.compiled(), nonRecords = nonRecordsAround(step, m_context),
                       page = open ? std::make_shared<Page>(copyOf(*open)) : nullptr](const std::atomic<bool> &) {
        if (page && commandAt(scenario.json, step).makesIndividuals())
            return identitiesOf(scenario, step, *page).results;
        return page ? resultsOfStages(traceStages(scenario, step, *page), nonRecords) : RowResults();
    };
    m_jobs.start(work, [this, step, number = ++m_fillings](const RowResults &results) {
        if (number != m_fillings || step != m_filledFor)
            return;
        const RowResults none{{tr("Source")}, {{{tr("Open a page that this step runs on."), {}, true}}}};
        m_rows->showResults(results.rows.empty() ? none : results);
    });
}

void ValueTools::markPart()
{
    const Path step = m_context.document.selection();
    const auto values = m_context.valuesBefore(ValueStage::Regexp);
    if (values.empty())
        return emit noticed(tr("This step finds no value on the open page, so there is no sample to mark."));
    auto *dialog = new PatternDialog(values, m_panel);
    connect(dialog, &QDialog::accepted, this, [this, dialog, step] {
        m_context.document.edit(tr("Take a Part of the Value"), [&](Json &scenario) {
            StepEditor(scenario, step).set(key::regexp, dialog->pattern().toStdString());
            StepEditor(scenario, step).remove({key::replace});
            return step;
        });
    });
    dialog->open();
}

} // namespace sowl
