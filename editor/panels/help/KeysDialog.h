#pragma once

#include <QDialog>

class QMainWindow;
class QTreeWidget;

namespace sowl {

/// Lists the keys of a window's menus as they are now, and those of the page and the panels.
class KeysDialog : public QDialog
{
    Q_OBJECT

public:
    explicit KeysDialog(QMainWindow &window);

private:
    using Rows = QList<QStringList>;

    static Rows rowsOf(const QList<QAction *> &actions);
    void addGroup(const QString &title, const Rows &rows);

    QTreeWidget *m_list;
};

} // namespace sowl
