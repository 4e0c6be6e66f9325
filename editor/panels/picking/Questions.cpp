#include "editor/panels/picking/Questions.h"

#include "editor/panels/common/Controls.h"
#include "editor/panels/common/PlainText.h"

#include <QMenu>
#include <QWidgetAction>

namespace sowl {

std::optional<size_t> askByMenu(QWidget *window, const QString &question, const QStringList &options, size_t likely)
{
    QMenu menu(window);
    menu.setObjectName("question");
    menu.setAccessibleName(question);
    QLabel *title = makeNoteLabel("", question);
    title->setContentsMargins(8, 4, 8, 4);
    auto *heading = new QWidgetAction(&menu);
    heading->setDefaultWidget(title);
    menu.addAction(heading);
    menu.addSeparator();
    QList<QAction *> actions;
    for (const QString &option : options)
        actions.append(menu.addAction(menuText(option)));
    QAction *preselected = actions[qsizetype(likely)];
    menu.setDefaultAction(preselected);
    menu.setActiveAction(preselected);
    // After a pick by keyboard, the pointer may rest anywhere.
    const QRect frame = window->geometry();
    const QPoint point = frame.contains(QCursor::pos()) ? QCursor::pos() - QPoint(24, 10) : frame.center();
    const qsizetype chosen = actions.indexOf(menu.exec(point, preselected));
    return chosen < 0 ? std::nullopt : std::optional<size_t>(chosen);
}

} // namespace sowl
