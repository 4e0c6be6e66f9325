#pragma once

#include <QWidget>

class QCheckBox;
class QTableView;

namespace sowl {

/// Results on the rows of a page, with a remark on each that needs a look.
struct RowResults
{
    struct Cell
    {
        QString text;
        QString remark;       ///< Marks the cell.
        bool isAside = false; ///< The text is ours, and not a value.
    };

    QStringList titles;
    std::vector<std::vector<Cell>> rows;
};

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
