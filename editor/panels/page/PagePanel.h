#pragma once

#include "editor/panels/common/Controls.h"

#include <QLineEdit>
#include <QStackedWidget>
#include <QToolBar>

namespace sowl {

class PageView;

/// The embedded browser with its address field and its actions.
class PagePanel : public QStackedWidget
{
    Q_OBJECT

public:
    PagePanel();

    PageView &view() const { return *m_view; }
    /// Back, forward and reload.
    const QList<QAction *> &navigationActions() const { return m_navigation; }
    void addControlsTo(QToolBar &bar);

    QAction *const pick = new QAction(tr("Pic&k"), this);
    QAction *const goToAddress = new QAction(tr("Go to &Address"), this);
    QAction *const openFile = makeAction(tr("Open Saved &Page…"), this, &PagePanel::openSavedPage);

signals:
    void noticed(const QString &message);

private:
    void openSavedPage();

    PageView *m_view;
    QLineEdit *m_address = withName(new QLineEdit(this), "address", tr("Address"));
    QList<QAction *> m_navigation;
};

} // namespace sowl
