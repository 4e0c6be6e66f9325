#pragma once

#include "ontology/Result.h"

#include <QProcess>
#include <QTemporaryDir>

#include <atomic>
#include <chrono>

namespace sowl {

/// But for the time, 0 is no limit.
struct ProcessLimits
{
    std::chrono::milliseconds time{};
    qint64 output = 0;
    // The system enforces these, so a process that passes one crashes or fails.
    uint64_t memory = 0;
    uint64_t processorSeconds = 0;
    uint64_t fileSize = 0;
};

struct ProcessOutcome
{
    enum class End { Exited, NotStarted, Crashed, TooMuchOutput, OutOfTime, Stopped };

    End end = End::Exited;
    QByteArray output;
    QByteArray complaint; ///< The start of its standard error.
};

/// To be called in a child before its program starts. It gets a group of its own, ends with the thread that started
/// it, and inherits none of our connections.
void confine(const ProcessLimits &limits);

/// Starts `process` and waits for it. Whatever it started ends with it. `stop` may be null.
ProcessOutcome supervise(QProcess &process, const ProcessLimits &limits, const std::atomic<bool> *stop);

/// A private temporary folder for the files of a process.
class ProcessFolder
{
public:
    QString path() const { return m_folder.path(); }
    QString pathOf(const QString &name) const { return m_folder.filePath(name); }
    Failure put(const QString &name, std::string_view bytes) const;

private:
    QTemporaryDir m_folder;
};

} // namespace sowl
