#include "app/AppearanceMenu.h"

#include "editor/panels/common/Colours.h"
#include "editor/panels/common/FlatStyle.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>
#include <QToolTip>

namespace sowl {
namespace {

constexpr auto appearanceSetting = "window/appearance";

struct Scheme
{
    QColor window;
    QColor base;
    QColor button;
    QColor text;
    QColor highlight;
    QColor link;
};

const Scheme light{0xfafbfc, 0xffffff, 0xffffff, 0x1c2430, 0x1a66d6, 0x1259c3};
const Scheme dark{0x22262d, 0x1c1f25, 0x2f343d, 0xe4e7ec, 0x2a6bd0, 0x80b3ff};

QPalette paletteOf(const Scheme &scheme)
{
    QPalette palette(scheme.button, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, mixed(scheme.window, scheme.text, 0.42F));
    }
    palette.setColor(QPalette::Base, scheme.base);
    palette.setColor(QPalette::AlternateBase, mixed(scheme.base, scheme.highlight, 0.07F));
    palette.setColor(QPalette::ToolTipBase, scheme.button);
    palette.setColor(QPalette::PlaceholderText, mixed(scheme.base, scheme.text, 0.7F));
    palette.setColor(QPalette::Mid, mixed(scheme.window, scheme.text, 0.27F));
    palette.setColor(QPalette::Highlight, scheme.highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, scheme.link);
    palette.setColor(QPalette::LinkVisited, scheme.link);
    return palette;
}

/// It must first be asked for before another palette is set.
const QPalette &systemPalette()
{
    // Where the desktop gives no colours, Qt has only its own greys.
    static const bool isGiven = QApplication::palette().window() != QApplication::style()->standardPalette().window();
    static const QPalette palette = isGiven ? QApplication::palette() : paletteOf(light);
    return palette;
}

QString chosenAppearance()
{
    return QSettings().value(appearanceSetting).toString();
}

void applyChosenPalette()
{
    QPalette palette = systemPalette();
    if (const QString chosen = chosenAppearance(); !chosen.isEmpty())
        palette = paletteOf(chosen == u"dark" ? dark : light);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

AppearanceMenu::AppearanceMenu(QWidget *parent) : QMenu(tr("Appearan&ce"), parent)
{
    auto *group = new QActionGroup(this);
    const auto offer = [&](const QString &name, const QString &appearance) {
        QAction *action = addAction(name, this, [appearance] {
            QSettings().setValue(appearanceSetting, appearance);
            applyChosenPalette();
        });
        action->setCheckable(true);
        action->setChecked(appearance == chosenAppearance());
        group->addAction(action);
    };
    offer(tr("As the &System"), {});
    offer(tr("&Light"), "light");
    offer(tr("&Dark"), "dark");
}

void AppearanceMenu::install()
{
    QApplication::setStyle(new FlatStyle);
    applyChosenPalette();
}

} // namespace sowl
