#include "editor/panels/records/Corrections.h"

#include "editor/authoring/drops/ColumnEdits.h"
#include "editor/authoring/drops/Correcting.h"
#include "editor/authoring/drops/RowExclusion.h"
#include "editor/authoring/drops/Splitting.h"
#include "editor/authoring/drops/Teaching.h"
#include "editor/authoring/drops/ValueFitting.h"
#include "editor/authoring/scenario/Renaming.h"
#include "editor/authoring/suggest/PointedField.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/LiveMatches.h"
#include "editor/panels/common/Icons.h"
#include "editor/panels/picking/Author.h"

#include <QInputDialog>
#include <QMenu>

namespace sowl {
namespace {

/// The step that makes the column's own values: that of a nested individual, if the column is its label.
Path stepOfColumn(const Json &scenario, const RecordTable::Column &column)
{
    return column.showsLabel ? individualOf(scenario, column.step).value_or(column.step) : column.step;
}

} // namespace

Corrections::Corrections(ScenarioDocument &document, Author &author, const LiveMatches &matches, RecordsView &view)
    : m_document(document), m_author(author), m_matches(matches), m_view(view)
{
    const auto describe = [](QAction *action, const char *icon, const QString &brief, const QString &help) {
        action->setIcon(iconNamed(icon));
        action->setIconText(brief);
        action->setToolTip(help);
    };
    describe(correct, "crosshair", tr("Correct"), tr("Point at this record's right value on the page (F8)"));
    describe(type, "pencil", tr("Type"), tr("Type this record's right value, as the page has it"));
    describe(empty, "eraser", tr("Empty"), tr("This record has no such value"));
    describe(split, "scissors", tr("Split"), tr("Make several values, or individuals, of this text"));
    describe(exclude, "ban", tr("No Record"), tr("Leave out this row, and those like it"));
    describe(addRecord, "list-plus", tr("Record", "a thing to add"), tr("Point at a record that the table lacks"));
    describe(addValue, "plus", tr("Column"), tr("Point at a value that the table lacks (F9)"));
    describe(renameColumn, "text-cursor-input", tr("Rename"), tr("Give this column another property"));
    describe(removeColumn, "trash-2", tr("Remove"), tr("Remove the steps of this column"));
    correct->setShortcut(Qt::Key_F8);
    addValue->setShortcut(Qt::Key_F9);
    empty->setShortcut(QKeySequence::Delete);
    empty->setShortcutContext(Qt::WidgetShortcut);
    readAs->setMenu(new QMenu(&view));
    for (const auto &[name, type] : usualDatatypes())
        readAs->menu()->addAction(name, this, [this, type = type] { setDatatype(type); });
    view.addActions({correct, type, empty, split, exclude, addRecord, addValue, renameColumn, readAs, removeColumn});
    view.setContextMenuPolicy(Qt::ActionsContextMenu);

    connect(&view, &RecordsView::currentCellChanged, this, &Corrections::followView);
    connect(&view, &RecordsView::termDropped, this, &Corrections::takeTerm);
    connect(&view.records(), &RecordsModel::valueTyped, this, &Corrections::takeTyped);
    // The actions rely on being enabled only while the table is that of the scenario as it is.
    for (const auto signal :
         {&ScenarioDocument::changed, &ScenarioDocument::fileNameChanged, &ScenarioDocument::selectionChanged})
        connect(&document, signal, this, &Corrections::followView);
    connect(&matches, &LiveMatches::changed, this, &Corrections::followView);
    followView();
}

const RecordTable *Corrections::liveTable() const
{
    const RecordsModel &records = m_view.records();
    const bool isLive =
        records.result() == m_matches.result() && m_matches.result()->plan == m_document.compiled().plan;
    return isLive ? records.table() : nullptr;
}

std::optional<Path> Corrections::currentStep() const
{
    const RecordTable *table = liveTable();
    const QModelIndex cell = m_view.currentIndex();
    if (!table || !cell.isValid())
        return {};
    Path step = table->step;
    if (const auto column = size_t(cell.column()); column < table->columns.size()) {
        // Several steps may give one property.
        const RecordTable::Triples first = table->cell(m_view.records().rowOf(cell), column, 1);
        const CrawlResult &result = *table->result;
        step = first.empty() ? table->columns[column].step
                             : nodeAround(result.scenario, result.plan->facts[result.origins[first.front()].step].path);
    }
    return step.empty() ? std::nullopt : std::optional(step);
}

std::optional<Path> Corrections::ownerOfValues() const
{
    const Json &scenario = m_document.scenario();
    const RecordTable *table = liveTable();
    const Path open = pageTemplateOf(scenario, m_document.selectionOrStart());
    if (table && !table->step.empty() && pageTemplateOf(scenario, table->step) == open)
        return table->step;
    const bool showsOwnPage = !m_view.records().result() || m_view.records().result() == m_matches.result();
    return showsOwnPage && !open.empty() && individualOf(scenario, open) ? std::optional(open) : std::nullopt;
}

void Corrections::followView()
{
    const RecordTable *table = liveTable();
    const std::optional<Path> step = currentStep();
    const bool isValue = step && step != table->step && !m_view.records().isIriColumn(m_view.currentIndex().column());
    const bool hasRecords =
        table && ownerOfValues() == table->step && isTeachable(valueAt(m_document.scenario(), table->step));
    m_view.records().setEditable(table != nullptr);
    for (QAction *action : {correct, type, empty, split, renameColumn, removeColumn})
        action->setEnabled(isValue);
    const RecordsModel &records = m_view.records();
    if (const QModelIndex cell = m_view.currentIndex(); cell.isValid() && !records.result()->onlyTemplate)
        correct->setEnabled(!records.isIriColumn(cell.column()));
    readAs->setEnabled(isValue && commandAt(m_document.scenario(), *step) == commands::valueOf());
    exclude->setEnabled(hasRecords && step);
    addRecord->setEnabled(hasRecords);
    addValue->setEnabled(ownerOfValues().has_value());
}

void Corrections::performOnRow(const QString &title, const Path &step, const QModelIndex &cell,
                               const std::function<Dropped(Drop &, NodeId)> &work)
{
    const Spot record = liveTable()->recordOf(m_view.records().rowOf(cell)).value_or(Spot());
    m_author.performOnNode(title, step, *m_matches.trial()->tree, record.node, work);
}

void Corrections::pointAtValue()
{
    if (!liveTable())
        emit liveCellWanted();
    if (!currentStep())
        return;
    const QString column =
        m_view.records().headerData(m_view.currentIndex().column(), Qt::Horizontal, Qt::DisplayRole).toString();
    const Path step = currentStep().value();
    const NodeId record = liveTable()->recordOf(m_view.records().rowOf(m_view.currentIndex())).value_or(Spot()).node;
    const auto work = [=, size = m_matches.trial()->tree->document().size()](Drop &drop, NodeId node) {
        return correctByPointing(drop, step, node, drop.document().size() == size ? record : noNode);
    };
    m_author.performOnPointed(
        tr("Click the right “%1” of this record, or drag across it if it is part of a text.").arg(column),
        tr("Correct a Value"), step, work);
}

void Corrections::pointAtRecord()
{
    const Path step = liveTable()->step;
    m_author.performOnPointed(tr("Click a record that the table lacks."), tr("Add an Example"), step,
                              [step](Drop &drop, NodeId node) { return addExample(drop, step, node); });
}

void Corrections::pointAtField()
{
    const Path owner = ownerOfValues().value();
    m_author.performOnPointed(tr("Click the new value in one record, or drag across it if it is part of a text."),
                              tr("Add a Column"), owner,
                              [owner](Drop &drop, NodeId node) { return addPointedField(drop, owner, node); });
}

void Corrections::takeTyped(const QModelIndex &cell, const QString &text)
{
    const std::optional<Path> step = currentStep();
    if (!step || cell != m_view.currentIndex())
        return;
    performOnRow(tr("Correct a Value"), *step, cell,
                 [=](Drop &drop, NodeId record) { return correctByTyping(drop, *step, record, text); });
}

void Corrections::takeTerm(const DraggedTerm &term, int column)
{
    const RecordTable *table = liveTable();
    if (!table)
        return;
    const bool isOnValue =
        column >= 0 && size_t(column) < table->columns.size() && !table->columns[size_t(column)].step.empty();
    const Path step = isOnValue ? table->columns[size_t(column)].step : ownerOfValues().value_or(table->step);
    if (!isOnValue || term.kind != TermKind::Property)
        return m_author.giveTerm(
            term, term.kind == TermKind::Class ? individualOf(m_document.scenario(), step).value_or(step) : step);
    m_author.performOnScenario(tr("Drop a Term"), step,
                               [=, isLabel = table->columns[size_t(column)].showsLabel](Drop &drop) {
                                   return setPropertyOfColumn(drop, step, isLabel, term.iri);
                               });
}

void Corrections::splitCell()
{
    const Path step = currentStep().value();
    performOnRow(tr("Split a Text"), step, m_view.currentIndex(),
                 [step](Drop &drop, NodeId record) { return splitText(drop, step, record); });
}

void Corrections::excludeRow()
{
    const Path step = liveTable()->step;
    performOnRow(tr("Leave Out"), step, m_view.currentIndex(),
                 [step](Drop &drop, NodeId record) { return excludeRecord(drop, step, record); });
}

void Corrections::setDatatype(const std::string &type)
{
    const Path step = currentStep().value();
    m_author.performOnScenario(tr("Change the Datatype"), step, [=](Drop &drop) {
        if (!drop.tree)
            return Dropped();
        readAsDatatype(drop, step, type);
        return Dropped(step);
    });
}

void Corrections::askForName()
{
    const Path step = stepOfColumn(m_document.scenario(), liveTable()->columns[size_t(m_view.currentIndex().column())]);
    const StepRef keys(m_document.scenario(), step);
    const QString name = QInputDialog::getText(
                             &m_view, tr("Rename the Column"), tr("A name of your own, or a term such as schema:name:"),
                             QLineEdit::Normal, toQt(keys.text(keys.has(key::rel) ? key::rel : key::property)))
                             .simplified();
    if (!name.isEmpty())
        m_document.edit(tr("Rename the Column"),
                        [&](Json &scenario) { return renameProperty(scenario, step, name.toStdString()); });
}

void Corrections::removeSteps()
{
    const Path first =
        stepOfColumn(m_document.scenario(), liveTable()->columns[size_t(m_view.currentIndex().column())]);
    m_author.performOnScenario(tr("Remove a Column"), first,
                               [first](Drop &drop) { return sowl::removeColumn(drop, first); });
}

} // namespace sowl
