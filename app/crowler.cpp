#include "app/CommandLine.h"
#include "app/Translations.h"
#include "browser/WebEngine.h"

#include <QApplication>

using namespace sowl;

int main(int argc, char *argv[])
{
    prepareHeadlessWebEngine();
    const QApplication application(argc, argv);
    QCoreApplication::setApplicationName("crowler");
    QCoreApplication::setApplicationVersion(SOWL_VERSION);
    installTranslations();

    Console console;
    return runCommandLine(QCoreApplication::arguments(), console);
}
