#include "app/PanelMenu.h"

#include <QApplication>
#include <QDockWidget>

namespace sowl {

PanelMenu::PanelMenu(QWidget *parent) : QMenu(tr("Go &To"), parent), m_endOfPanels(addSeparator())
{
    addAction(tr("&Next Panel"), Qt::Key_F6, this, [this] { goRound(1); });
    addAction(tr("&Previous Panel"), Qt::SHIFT | Qt::Key_F6, this, [this] { goRound(-1); });
}

void PanelMenu::addPanel(const QString &title, QWidget *panel, std::function<void()> takeFocus)
{
    QWidget *frame = qobject_cast<QDockWidget *>(panel->parentWidget()) ? panel->parentWidget() : panel;
    auto *action = new QAction(title, this);
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_0 + m_panels.size()));
    connect(action, &QAction::triggered, panel, [frame, panel, takeFocus = std::move(takeFocus)] {
        frame->show();
        frame->raise();
        frame->activateWindow();
        if (takeFocus)
            takeFocus();
        else
            panel->setFocus(Qt::ShortcutFocusReason);
    });
    insertAction(m_endOfPanels, action);
    m_panels.append({frame, action});
}

void PanelMenu::goRound(int direction)
{
    QList<Panel> open = m_panels;
    open.removeIf([](const Panel &panel) { return panel.frame->isHidden(); });
    const auto current = std::ranges::find_if(
        open, [](const Panel &panel) { return panel.frame->isAncestorOf(QApplication::focusWidget()); });
    // The address bar is in no panel, and counts as the page.
    const qsizetype from = current == open.end() ? 0 : current - open.begin();
    open[(from + direction + open.size()) % open.size()].action->trigger();
}

} // namespace sowl
