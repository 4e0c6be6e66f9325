#include "app/LanguageMenu.h"

#include <QActionGroup>
#include <QSettings>

namespace sowl {

constexpr auto languageSetting = "window/language";

LanguageMenu::LanguageMenu(QWidget *parent) : QMenu(tr("Lan&guage"), parent)
{
    auto *group = new QActionGroup(this);
    const auto offer = [&](const QString &name, const QString &language) {
        QAction *action = addAction(name, this, [this, language] {
            QSettings().setValue(languageSetting, language);
            emit noticed(tr("The language changes when SOWL starts again."));
        });
        action->setCheckable(true);
        action->setChecked(language == chosen());
        group->addAction(action);
    };
    offer(tr("As the &System"), {});
    // Each has its own name, so that it can be found from the other.
    offer("&English", "en");
    offer("Češ&tina", "cs");
}

QString LanguageMenu::chosen()
{
    return QSettings().value(languageSetting).toString();
}

} // namespace sowl
