#include "app/CommandLine.h"
#include "app/Translations.h"

#include <QCoreApplication>

using namespace sowl;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("crowler");
    QCoreApplication::setApplicationVersion(SOWL_VERSION);
    installTranslations();

    Console console;
    return runCommandLine(QCoreApplication::arguments(), console);
}
