#include "app/Translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

#include <array>
#include <clocale>

namespace sowl {
namespace {

/// Texts of Qt that its own Czech lacks, or words badly. Listing them here puts them into ours.
[[maybe_unused]] constexpr std::array textsOfQt{
    QT_TRANSLATE_NOOP("QCommandLineParser", "Displays help on commandline options."),
    QT_TRANSLATE_NOOP("QCommandLineParser", "Displays help including Qt specific options."),
    QT_TRANSLATE_NOOP("QUndoStack", "Undo %1"),
    QT_TRANSLATE_NOOP("QUndoStack", "Redo %1"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Drive"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Folder"),
    QT_TRANSLATE_NOOP("QAbstractFileIconProvider", "Unknown"),
    QT_TRANSLATE_NOOP("QFileDialog", "&Look in:"),
    QT_TRANSLATE_NOOP("QFileDialog", "Files of &type:"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Back"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Forward"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Reload"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Cut"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Copy"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Paste"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Undo"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Redo"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Select all"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Paste and match style"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Open link in new window"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Open link in new tab"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Copy link address"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Save link"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Copy image"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Copy image address"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Save image"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Copy media address"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Show controls"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Loop"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Save media"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "Save page"),
    QT_TRANSLATE_NOOP("RenderViewContextMenuQt", "View page source"),
    QT_TRANSLATE_NOOP("QWebEnginePage",
                      "Are you sure you want to leave this page? Changes that you made may not be saved."),
};

class OwnTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    /// Where lupdate loses track of the namespace, it files a text of `Tr::tr` under `Tr`.
    QString translate(const char *context, const char *source, const char *disambiguation, int n) const override
    {
        const QString text = QTranslator::translate(context, source, disambiguation, n);
        return text.isNull() && qstrcmp(context, "sowl") == 0 ? QTranslator::translate("Tr", source, disambiguation, n)
                                                              : text;
    }
};

/// A scenario gives the same triples to everybody.
void keepLanguageOutOfResults()
{
    // Qt has applied the user's locale, in which C libraries would read the 1.5 of an XPath as 1.
    std::setlocale(LC_NUMERIC, "C");
    // The editor's page words its texts, numbers and dates as the crawler's browser does.
    qputenv("QTWEBENGINE_CHROMIUM_FLAGS", "--lang=en " + qgetenv("QTWEBENGINE_CHROMIUM_FLAGS"));
}

} // namespace

void installTranslations(const QString &language)
{
    keepLanguageOutOfResults();
    if (!language.isEmpty())
        QLocale::setDefault(QLocale(language));

    auto *own = new OwnTranslator(QCoreApplication::instance());
    // English is a translation too: it holds the plural forms.
    if (!own->load(QLocale(), "sowl", "_", ":/i18n") && !own->load(":/i18n/sowl_en"))
        return;
    auto *ofQt = new QTranslator(QCoreApplication::instance());
    if (ofQt->load(QLocale(own->language()), "qtbase", "_", QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(ofQt);
    QCoreApplication::installTranslator(own);
}

} // namespace sowl
