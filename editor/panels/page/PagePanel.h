#pragma once

#include <QStackedWidget>

class QLineEdit;
class QToolBar;

namespace sowl {

class PageView;

/// The embedded browser with its address field and its actions.
class PagePanel : public QStackedWidget
{
    Q_OBJECT

public:
    explicit PagePanel(QWidget *parent = nullptr);

    PageView &view() const { return *m_view; }
    QAction *pickAction() const { return m_pick; }
    QAction *addressAction() const { return m_goToAddress; }
    QAction *fileAction() const { return m_openFile; }
    /// Back, forward and reload.
    const QList<QAction *> &navigationActions() const { return m_navigation; }
    void addControlsTo(QToolBar &bar);

signals:
    void noticed(const QString &message);

private:
    void reload();
    void openSavedPage();
    void openTypedAddress();

    PageView *m_view;
    QLineEdit *m_address;
    QAction *m_pick;
    QAction *m_goToAddress;
    QAction *m_openFile;
    QList<QAction *> m_navigation;
};

} // namespace sowl
