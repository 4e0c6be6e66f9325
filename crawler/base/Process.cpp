#include "crawler/base/Process.h"

#include "crawler/base/Stop.h"

#include <QDeadlineTimer>

#include <csignal>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

namespace sowl {
namespace {

constexpr qsizetype longestComplaint = 600;

} // namespace

void confine(const ProcessLimits &limits)
{
    setsid();
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    close_range(STDERR_FILENO + 1, UINT_MAX, CLOSE_RANGE_CLOEXEC);
    const rlimit noCoreDump{};
    setrlimit(RLIMIT_CORE, &noCoreDump);
    for (const auto &[resource, most] :
         {std::pair(RLIMIT_AS, limits.memory), std::pair(RLIMIT_CPU, limits.processorSeconds),
          std::pair(RLIMIT_FSIZE, limits.fileSize)}) {
        if (const rlimit limit{most, most}; most > 0)
            setrlimit(resource, &limit);
    }
}

ProcessOutcome supervise(QProcess &process, const ProcessLimits &limits, const std::atomic<bool> *stop)
{
    using enum ProcessOutcome::End;
    process.setChildProcessModifier([limits] { confine(limits); });
    process.start();
    if (!process.waitForStarted(-1))
        return {NotStarted};

    const auto group = pid_t(process.processId());
    assert(group > 0); // Or `kill` would end our own group.
    const QDeadlineTimer deadline(limits.time);
    ProcessOutcome outcome;
    const auto watch = [&] {
        outcome.output += process.readAllStandardOutput();
        outcome.complaint = (outcome.complaint + process.readAllStandardError()).left(longestComplaint);
        if (outcome.end != Exited)
            return;
        if (limits.output > 0 && outcome.output.size() > limits.output)
            outcome.end = TooMuchOutput;
        else if (deadline.hasExpired())
            outcome.end = OutOfTime;
        else if (stop && *stop)
            outcome.end = Stopped;
        if (outcome.end != Exited)
            kill(-group, SIGKILL);
    };
    // A wait does not end while the program keeps printing.
    QObject::connect(&process, &QProcess::channelReadyRead, watch);
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(int(stopInterval.count())))
        watch();
    process.disconnect();
    kill(-group, SIGKILL);
    if (outcome.end == Exited && process.exitStatus() == QProcess::CrashExit)
        outcome.end = Crashed;
    return outcome;
}

Failure ProcessFolder::put(const QString &name, std::string_view bytes) const
{
    QFile file(pathOf(name));
    if (m_folder.isValid() && file.open(QIODevice::WriteOnly) && file.write(bytes.data(), qint64(bytes.size())) >= 0
        && file.flush())
        return {};
    const QString cause = m_folder.isValid() ? file.errorString() : m_folder.errorString();
    return Error{Tr::tr("a temporary file could not be written: %1").arg(cause)};
}

} // namespace sowl
