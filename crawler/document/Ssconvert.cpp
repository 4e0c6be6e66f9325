#include "crawler/document/Ssconvert.h"

#include "crawler/document/CompoundFile.h"
#include "crawler/document/OdsCopy.h"
#include "crawler/document/WorkbookErrors.h"
#include "crawler/document/WorkbookType.h"
#include "crawler/document/XlsCopy.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>

namespace sowl {
namespace {

constexpr rlim_t mostMemory = rlim_t(4) << 30;
constexpr rlim_t mostOutput = 512 << 20;
/// The limit is on the processor's time, which a busy machine does not use up.
constexpr int waitingFactor = 5;

int secondsFor(size_t bytes)
{
    return int(std::min<size_t>(20 + bytes / 50'000, 600));
}

void setLimits(int seconds)
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    for (const auto &[resource, most] : {std::pair(RLIMIT_CPU, rlim_t(seconds)), std::pair(RLIMIT_AS, mostMemory),
                                         std::pair(RLIMIT_FSIZE, mostOutput), std::pair(RLIMIT_CORE, rlim_t(0))}) {
        const rlimit limit{most, most};
        setrlimit(resource, &limit);
    }
}

/// Gnumeric keeps what it has read of a broken part, and ends well. Only its complaints tell.
bool tellsOfDamage(QFile &complaints)
{
    while (!complaints.atEnd()) {
        const QByteArray line = complaints.readLine(4096);
        if (line.contains("likely damaged") || line.contains("msole-CRITICAL"))
            return true;
    }
    return false;
}

/// Naming the importer in `options` keeps Gnumeric from trying its many other readers.
Result<QByteArray> runSsconvert(std::string_view bytes, const QStringList &options)
{
    const QString program = QStandardPaths::findExecutable(QStringLiteral("ssconvert"));
    if (program.isEmpty())
        return unreadableWorkbook(Tr::tr("the program ssconvert is missing; install Gnumeric"));

    const QTemporaryDir folder;
    QFile input(folder.filePath(QStringLiteral("in")));
    QFile output(folder.filePath(QStringLiteral("out")));
    QFile complaints(folder.filePath(QStringLiteral("complaints")));
    if (!folder.isValid() || !input.open(QIODevice::WriteOnly) || input.write(bytes.data(), qint64(bytes.size())) < 0
        || !input.flush())
        return unreadableWorkbook(Tr::tr("a temporary file could not be written: %1")
                                      .arg(folder.isValid() ? input.errorString() : folder.errorString()));

    // A formula can read the environment, and a locale would change how formats are spelled.
    QProcessEnvironment environment;
    environment.insert(QStringLiteral("HOME"), folder.path());
    environment.insert(QStringLiteral("TMPDIR"), folder.path());
    environment.insert(QStringLiteral("LC_ALL"), QStringLiteral("C.UTF-8"));
    environment.insert(QStringLiteral("GSETTINGS_BACKEND"), QStringLiteral("memory"));
    const int seconds = secondsFor(bytes.size());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardOutputFile(QProcess::nullDevice());
    process.setStandardErrorFile(complaints.fileName());
    process.setChildProcessModifier([seconds] { setLimits(seconds); });
    process.start(program, options + QStringList{"-T", "Gnumeric_Excel:xlsx2", "in", "out"});
    if (!process.waitForStarted(-1))
        return unreadableWorkbook(process.errorString());
    if (!process.waitForFinished(waitingFactor * seconds * 1000)) {
        process.kill();
        process.waitForFinished(-1);
    }
    if (process.exitStatus() == QProcess::CrashExit)
        return unreadableWorkbook(
            Tr::tr("ssconvert crashed on it, or needed more than %1 s or %2 GB").arg(seconds).arg(mostMemory >> 30));
    if (process.exitCode() != 0 || !complaints.open(QIODevice::ReadOnly) || tellsOfDamage(complaints)
        || !output.open(QIODevice::ReadOnly))
        return whyUnreadable(bytes);
    return output.readAll();
}

} // namespace

Result<QByteArray> convertByGnumeric(std::string_view workbook)
{
    const auto convert = [&](std::string_view copy, const char *importer) {
        return runSsconvert(copy.empty() ? workbook : copy, {"-I", importer});
    };
    if (workbookTypeOf(workbook) == odsType)
        return convert(odsCopyForGnumeric(workbook), "Gnumeric_OpenCalc:openoffice");
    if (isCompoundFile(workbook))
        return convert(xlsCopyForGnumeric(workbook), "Gnumeric_Excel:excel");
    const bool isXml = !workbook.starts_with('\x09');
    return convert({}, isXml ? "Gnumeric_Excel:excel_xml" : "Gnumeric_Excel:excel");
}

Result<QByteArray> calculateByGnumeric(std::string_view xlsx)
{
    return runSsconvert(xlsx, {"--recalc", "-I", "Gnumeric_Excel:xlsx"});
}

} // namespace sowl
