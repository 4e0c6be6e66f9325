#pragma once

#include "editor/panels/common/Controls.h"
#include "editor/panels/records/RecordsView.h"

namespace sowl {

class Author;
struct Drop;
class LiveMatches;
class ScenarioDocument;

/// What the user can do to the chosen cell, its row and its column.
class Corrections : public QObject
{
    Q_OBJECT

public:
    Corrections(ScenarioDocument &document, Author &author, const LiveMatches &matches, RecordsView &view);

    /// The step of the chosen cell, if the table is that of the scenario as it is.
    std::optional<Path> currentStep() const;
    void followView();

    QAction *const correct = makeAction(tr("Correct by Pointing"), this, &Corrections::pointAtValue);
    QAction *const type = makeAction(tr("Correct by &Typing"), this, [this] { m_view.edit(m_view.currentIndex()); });
    QAction *const empty = makeAction(tr("Has No Such &Value"), this, [this] { takeTyped(m_view.currentIndex(), {}); });
    QAction *const split = makeAction(tr("&Split the Text…"), this, &Corrections::splitCell);
    QAction *const exclude = makeAction(tr("&Not a Record"), this, &Corrections::excludeRow);
    QAction *const addRecord = makeAction(tr("Add a Missing &Record"), this, &Corrections::pointAtRecord);
    QAction *const addValue = makeAction(tr("Add a Column"), this, &Corrections::pointAtField);
    QAction *const renameColumn = makeAction(tr("Rena&me the Column…"), this, &Corrections::askForName);
    QAction *const readAs = new QAction(tr("Read the Column As"), this);
    QAction *const removeColumn = makeAction(tr("Remove the &Column"), this, &Corrections::removeSteps);

signals:
    /// A cell of a run's result is to be corrected. The receiver goes to the same cell of the open page, if it has one.
    void liveCellWanted();

private:
    /// The table, if it is the open page's own and up to date.
    const RecordTable *liveTable() const;
    /// Where the step of a new value goes.
    std::optional<Path> ownerOfValues() const;
    void performOnRow(const QString &title, const Path &step, const QModelIndex &cell,
                      const std::function<std::optional<Path>(Drop &, NodeId)> &work);
    void pointAtValue();
    void pointAtRecord();
    void pointAtField();
    void takeTyped(const QModelIndex &cell, const QString &text);
    void takeTerm(const DraggedTerm &term, int column);
    void splitCell();
    void excludeRow();
    void setDatatype(const std::string &type);
    void askForName();
    void removeSteps();

    ScenarioDocument &m_document;
    Author &m_author;
    const LiveMatches &m_matches;
    RecordsView &m_view;
};

} // namespace sowl
