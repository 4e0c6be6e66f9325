#include "crawler/document/Gnumeric.h"

#include "crawler/base/Process.h"
#include "crawler/base/Stop.h"
#include "crawler/document/CompoundFile.h"
#include "crawler/document/WorkbookType.h"

#include <QStandardPaths>

namespace sowl {
namespace {

ProcessLimits limitsFor(size_t bytes)
{
    const size_t seconds = std::min<size_t>(20 + bytes / 50'000, 600);
    // What counts is the processor's time, which a busy machine does not use up.
    return {.time = std::chrono::seconds(5 * seconds),
            .output = 1 << 20,
            .memory = 4ULL << 30,
            .processorSeconds = seconds,
            .fileSize = 512 << 20};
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
Result<QByteArray> runSsconvert(std::string_view bytes, const QStringList &options, const std::atomic<bool> *stop)
{
    const QString program = QStandardPaths::findExecutable(QStringLiteral("ssconvert"));
    if (program.isEmpty())
        return unreadableWorkbook(Tr::tr("the program ssconvert is missing; install Gnumeric"));

    const ProcessFolder folder;
    if (const Failure failure = folder.put(QStringLiteral("in"), bytes))
        return unreadableWorkbook(failure->message);
    QFile output(folder.pathOf(QStringLiteral("out")));
    QFile complaints(folder.pathOf(QStringLiteral("complaints")));

    // A formula can read the environment, and a locale would change how formats are spelled.
    QProcessEnvironment environment;
    environment.insert(QStringLiteral("HOME"), folder.path());
    environment.insert(QStringLiteral("TMPDIR"), folder.path());
    environment.insert(QStringLiteral("LC_ALL"), QStringLiteral("C.UTF-8"));
    environment.insert(QStringLiteral("GSETTINGS_BACKEND"), QStringLiteral("memory"));
    QProcess process;
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(folder.path());
    process.setStandardInputFile(QProcess::nullDevice());
    process.setStandardErrorFile(complaints.fileName());
    process.setProgram(program);
    process.setArguments(options + QStringList{"-T", "Gnumeric_Excel:xlsx2", "in", "out"});
    const ProcessLimits limits = limitsFor(bytes.size());
    const ProcessOutcome::End end = supervise(process, limits, stop).end;
    if (end == ProcessOutcome::End::NotStarted)
        return unreadableWorkbook(process.errorString());
    if (end == ProcessOutcome::End::Stopped)
        return runWasStopped();
    if (end != ProcessOutcome::End::Exited)
        return unreadableWorkbook(Tr::tr("ssconvert crashed on it, or needed more than %1 s or %2 GB")
                                      .arg(limits.processorSeconds)
                                      .arg(limits.memory >> 30));
    if (process.exitCode() != 0 || !complaints.open(QIODevice::ReadOnly) || tellsOfDamage(complaints)
        || !output.open(QIODevice::ReadOnly))
        return whyUnreadable(bytes);
    return output.readAll();
}

} // namespace

Result<QByteArray> convertByGnumeric(std::string_view workbook, const std::atomic<bool> *stop)
{
    const auto convert = [&](std::string_view copy, const char *importer) {
        return runSsconvert(copy.empty() ? workbook : copy, {"-I", importer}, stop);
    };
    if (workbookTypeOf(workbook) == odsType)
        return convert(odsCopyForGnumeric(workbook), "Gnumeric_OpenCalc:openoffice");
    if (isCompoundFile(workbook))
        return convert(xlsCopyForGnumeric(workbook), "Gnumeric_Excel:excel");
    const bool isXml = !workbook.starts_with('\x09');
    return convert({}, isXml ? "Gnumeric_Excel:excel_xml" : "Gnumeric_Excel:excel");
}

Result<QByteArray> calculateByGnumeric(std::string_view xlsx, const std::atomic<bool> *stop)
{
    return runSsconvert(xlsx, {"--recalc", "-I", "Gnumeric_Excel:xlsx"}, stop);
}

} // namespace sowl
