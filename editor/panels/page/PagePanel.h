#pragma once

#include "editor/panels/common/Controls.h"

#include <QLineEdit>
#include <QToolBar>

namespace sowl {

class PageView;
class PageZoom;
class ScenarioDocument;
class ScenarioFiles;

/// The embedded browser with its address field and its actions. Until a page is open, it shows how to begin.
class PagePanel : public QWidget
{
    Q_OBJECT

public:
    PagePanel(ScenarioDocument &document, ScenarioFiles &files);

    PageView &view() const { return *m_view; }
    /// Back, forward and reload.
    const QList<QAction *> &navigationActions() const { return m_navigation; }
    QList<QAction *> zoomActions() const;
    /// Those, the address, and the zoom while it is not the usual one.
    void addControlsTo(QToolBar &bar);

    QAction *const pick = new QAction(tr("Pic&k"), this);
    QAction *const find = new QAction(tr("Find in the Pa&ge"), this);
    QAction *const goToAddress = new QAction(tr("Go to &Address"), this);
    QAction *const openFile = makeAction(tr("Open Saved &Page…"), this, &PagePanel::openSavedPage);

signals:
    void noticed(const QString &message);

private:
    void setUpAddress();
    void setUpNavigation();
    void setUpPicking();
    QWidget *makeMissingFileBar(ScenarioDocument &document);
    void openSavedPage();

    PageView *m_view;
    PageZoom *m_zoom;
    QLineEdit *m_address = withName(new QLineEdit(this), "address", tr("Address"));
    QList<QAction *> m_navigation;
};

} // namespace sowl
