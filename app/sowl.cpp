#include "app/AppearanceMenu.h"
#include "app/LanguageMenu.h"
#include "app/MainWindow.h"
#include "app/Translations.h"
#include "browser/WebEngine.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QDir>
#include <QPainter>
#include <QSvgRenderer>

using namespace sowl;

namespace {

/// QIcon itself reads SVG only through a plugin, which may not be installed.
QIcon icon()
{
    QPixmap picture(256, 256);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    QSvgRenderer(QStringLiteral(":/icons/sowl.svg")).render(&painter);
    painter.end();
    return picture;
}

} // namespace

int main(int argc, char *argv[])
{
    // These need no display.
    if (argc == 2 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1]))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    prepareWebEngine();
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("SOWL");
    QCoreApplication::setApplicationName("sowl");
    QCoreApplication::setApplicationVersion(SOWL_VERSION);
    installTranslations(LanguageMenu::chosen());

    QCommandLineParser parser;
    parser.setApplicationDescription(Tr::tr("The editor that turns web sites into linked data."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("file", Tr::tr("A scenario, pages or ontologies to open."), "[file...]");
    parser.process(QCoreApplication::arguments());
    QApplication::setDesktopFileName("sowl");
    QApplication::setWindowIcon(icon());
    AppearanceMenu::install();

    MainWindow window;
    window.show();
    for (const QString &name : parser.positionalArguments()) {
        const bool isFile = ScenarioFiles::isScenarioFile(name) && !name.contains("://");
        window.open(isFile ? QUrl::fromLocalFile(QDir().absoluteFilePath(name))
                           : QUrl::fromUserInput(name, QDir::currentPath()));
    }
    window.files().offerRecovery();
    return QApplication::exec();
}
