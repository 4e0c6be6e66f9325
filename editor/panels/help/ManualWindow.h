#pragma once

#include "editor/panels/common/Controls.h"
#include "editor/panels/help/ManualPage.h"

#include <QLineEdit>
#include <QTreeWidget>

namespace sowl {

/// The installed manual, with its contents and a search.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    /// Brings up the manual of `window`, at a page such as `tutorial.md`. With none it stays where it was.
    static void open(QWidget &window, const QString &page = {});

private:
    explicit ManualWindow(QWidget *parent);

    void listPages();
    void search();
    void showPage(const QTreeWidgetItem *item);
    void findInPage();
    void markShownPage(const QUrl &url);

    QLineEdit *m_search = withName(new QLineEdit, "manualSearch", tr("Search the manual"));
    QTreeWidget *m_contents = withName(new QTreeWidget, "contents", tr("Contents"));
    ManualPage *m_page = withName(new ManualPage, "manualPage", tr("Manual"));
};

} // namespace sowl
