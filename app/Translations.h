#pragma once

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace sowl {

/// English is a translation too: it holds the plural forms.
inline void installTranslations()
{
    for (const QLocale &locale : {QLocale(QLocale::English), QLocale()}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "sowl", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace sowl
