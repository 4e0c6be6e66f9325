#pragma once

#include "crawler/run/Crawl.h"
#include "crawler/scenario/Compiler.h"

#include <QElapsedTimer>

#include <mutex>

namespace sowl {

/// Pages and files must not send commands to the terminal.
QByteArray printable(QString text);

/// From now on, a signal to end only sets the flag that this gives.
const std::atomic<bool> &catchSignals();
/// Its number, or 0.
int caughtSignal();

/// Messages on standard error, and under them, on a terminal, one line of progress.
class Console
{
public:
    Console();

    void say(const QString &message);
    void warn(const QString &message) { report({Problem::Severity::Warning, message}); }
    void fail(const QString &message) { report({Problem::Severity::Error, message}); }
    void failIn(const QString &fileName, const Error &cause);
    /// Problems are placed by their lines in this file from now on.
    void setScenario(const QString &fileName, const Lines &lines);
    void report(const Problem &problem);
    /// Reports all, and tells whether the plan may run.
    bool accepts(const Compilation &compilation);
    CrawlObserver observer();
    void summarise();

private:
    void showProgress(const Progress &progress);
    QString progressText() const;

    QString m_scenarioFile;
    Lines m_lines;
    std::mutex m_mutex;
    QElapsedTimer m_clock;
    Progress m_progress;
    qint64 m_shownAt = 0;
    bool m_isTerminal;
    bool m_showsProgress = false;
};

} // namespace sowl
