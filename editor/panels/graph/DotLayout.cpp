#include "editor/panels/graph/DotLayout.h"

#include "editor/panels/graph/Placement.h"

#include <QProcess>
#include <QTimer>

namespace sowl {

void DotLayout::start(const Diagram &diagram, QSizeF room, const Done &done)
{
    cancel();
    QProcess *process = m_process = new QProcess;
    const auto finish = [this, done](Result<Drawing> drawing) {
        cancel();
        done(std::move(drawing));
    };
    connect(process, &QProcess::errorOccurred, this, [finish](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            finish(Error{Tr::tr("Drawing needs the program “dot” of Graphviz. Install the package “graphviz”, on "
                                "Debian or Ubuntu with: sudo apt install graphviz")});
    });
    connect(process, &QProcess::finished, this, [=](int status, QProcess::ExitStatus ending) {
        if (status == 0 && ending == QProcess::NormalExit)
            return finish(placeDiagram(diagram, process->readAllStandardOutput(), room));
        const QString complaint = QString::fromLocal8Bit(process->readAllStandardError().left(300)).simplified();
        finish(Error{Tr::tr("Graphviz could not lay this out: %1")
                         .arg(complaint.isEmpty() ? process->errorString() : complaint)});
    });
    auto *deadline = new QTimer(process);
    connect(deadline, &QTimer::timeout, process, [this, finish] {
        finish(Error{Tr::tr("Graphviz did not lay this out within %n second(s).", nullptr, int(m_timeLimit.count()))});
    });
    deadline->start(m_timeLimit);
    process->start("dot", {"-Tjson"});
    if (m_process == process) {
        process->write(dotSourceOf(diagram));
        process->closeWriteChannel();
    }
}

void DotLayout::cancel()
{
    QProcess *process = std::exchange(m_process, nullptr);
    if (!process)
        return;
    process->disconnect(this);
    process->findChild<QTimer *>()->stop();
    process->kill();
    process->waitForFinished();
    process->deleteLater();
}

} // namespace sowl
