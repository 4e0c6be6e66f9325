#include "editor/panels/help/KeysDialog.h"

#include "editor/panels/common/Controls.h"

#include <QHeaderView>
#include <QMainWindow>
#include <QMenu>
#include <QMenuBar>
#include <QTreeWidget>

namespace sowl {

KeysDialog::KeysDialog(QMainWindow &window) : QDialog(&window), m_list(withName(new QTreeWidget, "keys", tr("Keys")))
{
    setWindowTitle(tr("Keys"));
    resize(620, 620);
    m_list->setHeaderLabels({tr("To do this"), tr("Press")});
    m_list->setRootIsDecorated(false);
    m_list->setItemsExpandable(false);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    filled(new QVBoxLayout(this), {m_list, makeDialogButtons(this, QDialogButtonBox::Close)});

    addGroup(tr("While picking"), {{tr("Give the element to the selected step"), tr("Click, or Enter")},
                                   {tr("Add a match"), tr("Shift and a click")},
                                   {tr("Leave a match out"), tr("Alt and a click")},
                                   {tr("Widen to the parent, and narrow back"), "W, N"},
                                   {tr("Go through the page's texts and pictures"), tr("Up, Down")},
                                   {tr("Stop picking"), "Esc"}});
    for (const QAction *menu : window.menuBar()->actions())
        addGroup(menu->iconText(), rowsOf(menu->menu()->actions()));
    if (const auto *terms = window.findChild<QWidget *>("terms"))
        addGroup(tr("On a term"), rowsOf(terms->actions()));
    m_list->expandAll();
}

KeysDialog::Rows KeysDialog::rowsOf(const QList<QAction *> &actions)
{
    Rows rows;
    for (const QAction *action : actions) {
        if (action->menu())
            rows += rowsOf(action->menu()->actions());
        else if (!action->shortcut().isEmpty())
            rows.append(
                {action->text().remove(u'&').remove(u'…'), action->shortcut().toString(QKeySequence::NativeText)});
    }
    return rows;
}

void KeysDialog::addGroup(const QString &title, const Rows &rows)
{
    auto *group = new QTreeWidgetItem(m_list, {title});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setSizeHint(0, {0, 2 * fontMetrics().height()});
    for (const QStringList &row : rows)
        group->addChild(new QTreeWidgetItem(row));
}

} // namespace sowl
