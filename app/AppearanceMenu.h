#pragma once

#include <QMenu>

namespace sowl {

/// Chooses between the system's colours, light ones and dark ones, and remembers that.
class AppearanceMenu : public QMenu
{
    Q_OBJECT

public:
    explicit AppearanceMenu(QWidget *parent);

    /// Gives the application its style, and the chosen colours.
    static void install();
};

} // namespace sowl
