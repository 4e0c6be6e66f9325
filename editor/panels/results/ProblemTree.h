#pragma once

#include "editor/authoring/checks/Complaint.h"

#include <QTreeWidget>

namespace sowl {

/// A row for each complaint, with its advice and the button of its remedy. It opens to show each case.
class ProblemTree : public QTreeWidget
{
    Q_OBJECT

public:
    enum Role { StepRole = Qt::UserRole, AdviceRole, CountRole, OutdatedRole, PublishingRole };

    explicit ProblemTree(QWidget *parent = nullptr);

    /// The rows that stay are still open or current.
    void showComplaints(Complaints complaints);
    /// The height that shows all rows at the present width.
    int heightOfRows() const;

signals:
    void caseChosen(const sowl::Complaint::Case &chosen);
    void remedyChosen(const sowl::Complaint &complaint, const sowl::Remedy &remedy);

protected:
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void addRow(const Complaint &complaint);
    int rowOf(const QTreeWidgetItem *item) const;
    void choose(const QTreeWidgetItem *item);
    void fillMenu(QMenu &menu, int row, bool withFirst);
    void popUpMenu(int row, QPoint place);
    void takeRemedy(int row, const QString &title);
    void pressButton();

    Complaints m_shown;
};

} // namespace sowl
