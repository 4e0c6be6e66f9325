#pragma once

#include <QMenu>

#include <functional>

namespace sowl {

/// Takes the keyboard to the window's panels: Ctrl and a digit to each, and F6 round those that are open.
class PanelMenu : public QMenu
{
    Q_OBJECT

public:
    explicit PanelMenu(QWidget *parent);

    /// The first gets Ctrl+0. `takeFocus` is for a panel that is not entered by its own `setFocus`.
    void addPanel(const QString &title, QWidget *panel, std::function<void()> takeFocus = {});

private:
    struct Panel
    {
        QWidget *frame; ///< Its dock, or the panel itself.
        QAction *action;
    };

    void goRound(int direction);

    QList<Panel> m_panels;
    QAction *m_endOfPanels;
};

} // namespace sowl
