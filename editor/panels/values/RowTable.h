#pragma once

#include "editor/authoring/values/RowResults.h"

#include <QTableView>

class QCheckBox;

namespace sowl {

/// Shows results, all of them or only the marked ones.
class RowTable : public QWidget
{
    Q_OBJECT

public:
    RowTable(const QString &name, const QString &accessibleName);

    /// Stays on the current row.
    void showResults(RowResults results);
    /// An index into the results, or -1.
    int currentRow() const;
    QTableView &view() const { return *m_view; }

signals:
    void currentRowChanged();

private:
    class Model;

    void refill(int current);

    Model *m_model;
    QTableView *m_view;
    QCheckBox *m_onlyMarked;
};

/// Compact rows, and Tab leaves the table.
void prepareTable(QTableView &view);
QIcon warningIcon();

} // namespace sowl
