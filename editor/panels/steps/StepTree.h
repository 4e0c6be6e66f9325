#pragma once

#include "editor/panels/steps/StepModel.h"

#include <QAction>
#include <QTreeView>

#include <set>

class QLabel;

namespace sowl {

/// Shows the steps, keeps the document's selection, and takes drops of terms, elements, files and steps.
class StepTree : public QTreeView
{
    Q_OBJECT

public:
    StepTree(ScenarioDocument &document, const LiveMatches &matches);

    const StepModel &steps() const { return *m_model; }

    QAction *const showLanguage = new QAction(tr("Show Selectors"), this);

signals:
    // These come once the drag has ended, so their receivers may open menus.
    void termDropped(const sowl::DraggedTerm &term, const sowl::Path &target);
    void elementDropped(const sowl::Path &target);
    void urlDropped(const QUrl &url, const sowl::Path &target);

protected:
    void currentChanged(const QModelIndex &current, const QModelIndex &previous) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyboardSearch(const QString &) override {}
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void addLanguageButton();
    void showSelection();
    void fitColumns();
    Path targetAt(const QPoint &point) const;
    void aimAt(const std::optional<Path> &target);

    ScenarioDocument &m_document;
    StepModel *m_model;
    QLabel *m_hint;
    std::set<Path> m_collapsed;
    std::optional<Path> m_target;
    bool m_isFollowing = false;
};

} // namespace sowl
