#include "editor/panels/records/RecordsPanel.h"

#include "editor/authoring/scenario/StepTexts.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/PageMarks.h"
#include "editor/model/results/ChosenValue.h"
#include "editor/panels/common/Colours.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/common/PlainText.h"

#include <QSplitter>

#include <set>

namespace sowl {

RecordsPanel::RecordsPanel(ScenarioDocument &document, Author &author, const LiveMatches &matches, PageMarks &marks)
    : m_document(document), m_marks(marks), m_trial(marks.trial()), m_corrections(document, author, matches, *m_view)
{
    setObjectName("records");
    layOut();
    connect(&marks, &PageMarks::trialChanged, this, &RecordsPanel::takeTrial);
    connect(&document, &ScenarioDocument::selectionChanged, this, &RecordsPanel::followSelection);
    connect(m_source, &QComboBox::currentIndexChanged, this, &RecordsPanel::showTables);
    connect(m_classes, &QTabBar::currentChanged, this, [this](int index) {
        m_chosenType = shownResult()->records.at(size_t(index)).type;
        showTable();
    });
    connect(m_filter, &QLineEdit::textChanged, &m_view->records(), &RecordsModel::setFilter);
    connect(m_view, &RecordsView::currentCellChanged, this, &RecordsPanel::showCurrentRow);
    connect(m_view, &RecordsView::editingChanged, &marks, &PageMarks::setHeld);
    connect(&m_corrections, &Corrections::liveCellWanted, this, &RecordsPanel::goToLiveCell);
    connect(m_view, &RecordsView::cellChosen, this, &RecordsPanel::choose);
    connect(m_view, &RecordsView::urlDropped, this, &RecordsPanel::urlDropped);
    showTables();
}

void RecordsPanel::layOut()
{
    m_classes->setDocumentMode(true);
    m_classes->setDrawBase(false);
    m_classes->setExpanding(false);
    m_classes->setMinimumWidth(26 * fontMetrics().averageCharWidth());
    m_source->addItem(iconNamed("file"), tr("This page"));
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_source->hide();
    m_filter->setPlaceholderText(tr("Filter"));
    m_filter->setClearButtonEnabled(true);
    m_filter->setFixedWidth(12 * fontMetrics().averageCharWidth());

    m_tools->setIconSize({16, 16});
    m_tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_tools->layout()->setContentsMargins({});
    m_tools->addActions({m_corrections.correct, m_corrections.split, m_corrections.exclude, m_corrections.addRecord,
                         m_corrections.addValue});
    for (QAction *action : m_tools->actions())
        m_tools->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    auto *top = new QHBoxLayout;
    filled(tight(top, 6), {m_source, {filled(new QHBoxLayout, {m_classes}), 1}, m_tools, m_filter})
        ->setContentsMargins(2, 2, 2, 2);

    auto *parts = new QSplitter;
    parts->addWidget(m_view);
    parts->addWidget(m_card);
    parts->setCollapsible(0, false);
    parts->setSizes({720, 280});
    m_card->hide();
    filled(tight(new QVBoxLayout(this), 0), {top, {parts, 1}});
    setFocusProxy(m_view);
}

/// The buttons give up their words before the classes' tabs have to scroll, the rarer ones first.
void RecordsPanel::fitTools()
{
    const auto buttonOf = [this](QAction *action) {
        return qobject_cast<QToolButton *>(m_tools->widgetForAction(action));
    };
    for (QAction *action : m_tools->actions())
        buttonOf(action)->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    const int others = m_classes->sizeHint().width() + m_filter->width() + (m_run ? m_source->sizeHint().width() : 0);
    for (QAction *action :
         {m_corrections.addRecord, m_corrections.exclude, m_corrections.split, m_corrections.addValue}) {
        if (others + m_tools->sizeHint().width() + 5 * m_tools->iconSize().width() / 2 > width())
            buttonOf(action)->setToolButtonStyle(Qt::ToolButtonIconOnly);
    }
}

const std::shared_ptr<const CrawlResult> &RecordsPanel::shownResult() const
{
    return showsRun() ? m_run : m_trial->result;
}

void RecordsPanel::takeTrial()
{
    const std::shared_ptr<const PageTrial> before = std::exchange(m_trial, m_marks.trial());
    const bool isSamePage = before->tree && m_trial->tree && before->tree->page().url() == m_trial->tree->page().url()
                            && before->tree->document().size() == m_trial->tree->document().size()
                            && before->result->onlyTemplate == m_trial->result->onlyTemplate;
    if (!isSamePage || before->result->plan != m_trial->result->plan)
        m_before = isSamePage ? before->result : nullptr;
    if (showsRun() && m_marks.showsProposal())
        m_source->setCurrentIndex(OpenPageSource);
    else if (!showsRun())
        showTables();
}

void RecordsPanel::showResult(const CrawlResult &result)
{
    const QSignalBlocker blocker(m_source);
    m_run = result.plan ? result.shared() : nullptr;
    m_source->removeItem(RunSource);
    if (m_run) {
        m_source->addItem({});
        setResultStale(false);
        m_source->setCurrentIndex(RunSource);
    }
    m_source->setVisible(m_run != nullptr);
    showTables();
}

void RecordsPanel::setResultStale(bool isStale)
{
    if (!m_run)
        return;
    m_source->setItemText(RunSource,
                          isStale ? tr("Earlier steps") : tr("%Ln page(s)", nullptr, int(m_run->progress.pages)));
    m_source->setItemIcon(RunSource, isStale ? iconNamed("history", warningAmber) : iconNamed("files"));
    m_source->setItemData(RunSource,
                          isStale ? tr("The steps have changed since this result. Press Preview again.")
                                  : tr("The result of the last Preview or Run"),
                          Qt::ToolTipRole);
    if (isStale)
        m_source->setCurrentIndex(OpenPageSource);
}

void RecordsPanel::showTables()
{
    const std::vector<RecordTable> &tables = shownResult()->records;
    const QSignalBlocker blocker(m_classes);
    while (m_classes->count() > int(tables.size()))
        m_classes->removeTab(m_classes->count() - 1);
    for (int index = 0; index < int(tables.size()); ++index) {
        const RecordTable &table = tables[size_t(index)];
        QString name = table.step.empty() ? tr("Without a class") : plainTitleOf(shownResult()->scenario, table.step);
        if (!table.type.empty())
            name = wordsOfTerm(table.type);
        if (index == m_classes->count())
            m_classes->addTab({});
        m_classes->setTabText(index, menuText(name) + QStringLiteral("  %L1").arg(table.rows.size()));
        m_classes->setTabToolTip(index, toolTipText(toQt(table.type)));
    }
    m_classes->setVisible(!tables.empty());
    fitTools();
    const auto chosen = std::ranges::find(tables, m_chosenType, &RecordTable::type);
    m_classes->setCurrentIndex(chosen == tables.end() || m_chosenType.empty() ? 0 : int(chosen - tables.begin()));
    showTable();
}

void RecordsPanel::showTable()
{
    const std::shared_ptr<const CrawlResult> &result = shownResult();
    const RecordTable *table = result->records.empty() ? nullptr : &result->records[size_t(m_classes->currentIndex())];
    m_view->setTable(result, table, showsRun() ? nullptr : m_before);
    // A column that was just added may lie beyond the edge.
    for (size_t column = 0; table && m_before && !showsRun() && column < table->columns.size(); ++column) {
        const Path &step = table->columns[column].step;
        if (!isWithin(table->step, m_document.selection()) && isWithin(step, m_document.selection()) && !step.empty()) {
            m_view->scrollTo(m_view->records().index(std::max(m_view->rowAt(0), 0), int(column)));
            break;
        }
    }
    m_filter->setEnabled(table);
    m_hint->setVisible(!table);
    if (showsRun())
        m_hint->setText(tr("The run found no records."));
    else if (!m_trial->tree)
        m_hint->setText(tr("Open a page. Its records will be listed here."));
    else
        m_hint->setText(
            tr("The steps find no records on this page yet. Press Suggest, or drop a class on a record of the page."));
}

void RecordsPanel::showCurrentRow(bool isByUser)
{
    const RecordsModel &records = m_view->records();
    const QModelIndex cell = m_view->currentIndex();
    m_card->setVisible(cell.isValid());
    m_card->showRow(records, cell);
    if (cell.isValid() && records.result() == m_marks.trial()->result)
        m_marks.frame(*records.table(), records.rowOf(cell), size_t(cell.column()), isByUser);
    else
        m_marks.unframe();
}

void RecordsPanel::choose(const QModelIndex &cell, size_t place)
{
    const RecordsModel &records = m_view->records();
    if (!showsRun()) {
        if (const std::optional<Path> step = m_corrections.currentStep())
            m_document.select(*step);
        return;
    }
    const RecordTable &table = *records.table();
    const bool isIri = records.isIriColumn(cell.column());
    const RecordTable::Triples triples = isIri ? RecordTable::Triples{table.firstTripleOf(records.rowOf(cell))}
                                               : table.cell(records.rowOf(cell), size_t(cell.column()));
    if (place < triples.size() && triples[place] < m_run->origins.size())
        emit originChosen({m_run, triples[place], isIri, place, triples.size()});
    if (!triples.empty())
        return;
    // An empty cell leads to the page that its step ran on.
    const size_t wanted = indexOfNode(
        pageTemplateOf(m_run->scenario, nodeOrStart(m_run->scenario, table.columns[size_t(cell.column())].step)));
    for (const uint32_t triple : m_run->table.row(table.rows[records.rowOf(cell)])) {
        if (triple < m_run->origins.size() && m_run->origins[triple].page->templateIndex == wanted) {
            emit originChosen({m_run, triple, true});
            return;
        }
    }
}

void RecordsPanel::goToLiveCell()
{
    const RecordTable &table = *m_view->records().table();
    const size_t row = m_view->records().rowOf(m_view->currentIndex());
    const std::vector<std::string> properties = table.columns[size_t(m_view->currentIndex().column())].properties;
    // The elements of the row's individual on the open page; one that the page was called for has none.
    std::set<NodeId> records;
    for (const uint32_t triple : m_run->table.row(table.rows[row])) {
        const auto &origins = m_trial->result->origins;
        if (triple < m_run->origins.size() && !origins.empty()
            && m_run->origins[triple].page->tree == origins.front().page->tree)
            records.insert(m_run->origins[triple].record.value_or(Spot()).node);
    }
    for (const RecordTable &live : m_trial->result->records) {
        const auto column = std::ranges::find(live.columns, properties, &RecordTable::Column::properties);
        for (size_t index = 0; live.type == table.type && column != live.columns.end() && index < live.rows.size();
             ++index) {
            if (live.subjectOf(index) != table.subjectOf(row)
                && !records.contains(live.recordOf(index).value_or(Spot()).node))
                continue;
            m_chosenType = live.type;
            m_source->setCurrentIndex(OpenPageSource);
            return m_view->setCurrentIndex(m_view->records().indexOf(index, int(column - live.columns.begin())));
        }
    }
    emit noticed(tr("The open page does not have this cell. Click the cell to open its page, and then press Correct."));
}

/// The frame hides the other records' outlines, which a user who turns to another step wants to see.
void RecordsPanel::followSelection()
{
    if (showsRun() || m_corrections.currentStep().value_or(m_document.selection()) == m_document.selection())
        return;
    m_view->setCurrentIndex({});
    m_view->clearSelection();
}

} // namespace sowl
