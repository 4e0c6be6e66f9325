#include "app/CommandLine.h"
#include "crawler/base/Time.h"
#include "crawler/state/Status.h"

namespace sowl {
namespace {

QString timeOf(int64_t seconds)
{
    return utcTime(seconds).toString(Qt::ISODate);
}

Json jsonOf(const StateStatus &status)
{
    const char *afterRun = status.isUnfinished ? "interrupted" : "idle";
    const char *phase = status.isRunning ? "running" : afterRun;
    Json json{
        {"run", status.run}, {"status", phase}, {"stored-pages", status.storedPages}, {"pages", status.pagesOfRun}};
    if (!status.queue)
        return json;
    const StateStatus::Queue &queue = *status.queue;
    json.update({{"scenario", queue.scenario.toStdString()},
                 {"started", timeOf(queue.started).toStdString()},
                 {"heard", timeOf(queue.lastHeard).toStdString()},
                 {"made", queue.made},
                 {"waiting", queue.waiting},
                 {"failed", queue.failed},
                 {"triples", queue.triples},
                 {"workers", Json::array()}});
    for (const StateStatus::Worker &worker : queue.workers)
        json["workers"].push_back({{"name", worker.name.toStdString()},
                                   {"leads", worker.leads},
                                   {"present", worker.isPresent},
                                   {"made", worker.made},
                                   {"leased", worker.leased}});
    return json;
}

QStringList linesOf(const StateStatus::Queue &queue, bool isRunning)
{
    const double seconds = std::max(1.0, double(queue.lastHeard - queue.started));
    QStringList lines{Tr::tr("Scenario: %1, since %2").arg(queue.scenario, timeOf(queue.started)),
                      Tr::tr("Visits: %1 made (%2 a second), %3 waiting, %4 with errors")
                          .arg(queue.made)
                          .arg(double(queue.made) / seconds, 0, 'f', 1)
                          .arg(queue.waiting)
                          .arg(queue.failed),
                      Tr::tr("Triples, with repeats: %1").arg(queue.triples)};
    for (const StateStatus::Worker &worker : queue.workers) {
        const QString role = worker.leads ? Tr::tr("Leader %1: %2 made") : Tr::tr("Worker %1: %2 made");
        const QString now = worker.isPresent ? Tr::tr("%1 leased").arg(worker.leased) : Tr::tr("gone");
        lines << role.arg(worker.name, QString::number(worker.made)) + (isRunning ? ", " + now : QString());
    }
    return lines;
}

QString phaseOf(const StateStatus &status)
{
    if (status.run == 0)
        return Tr::tr("No run has begun.");
    if (status.isRunning)
        return Tr::tr("Run %1 is under way.").arg(status.run);
    if (status.isUnfinished)
        return Tr::tr("Run %1 was interrupted; the same command resumes it.").arg(status.run);
    return Tr::tr("Run %1 is over.").arg(status.run);
}

} // namespace

Result<int> runStatus(Settings settings, Console &console)
{
    if (Failure failure = readStateArgument(settings))
        return *failure;
    const Result<StateStatus> status = statusOf(settings.job.state);
    if (!status) {
        console.fail(status.error().message);
        return Failed;
    }
    if (settings.writesJson) {
        std::puts(jsonOf(*status).dump(2).c_str());
        return Complete;
    }
    QStringList lines{phaseOf(*status),
                      Tr::tr("Pages: %1 of this run, %2 stored").arg(status->pagesOfRun).arg(status->storedPages)};
    if (status->queue)
        lines += linesOf(*status->queue, status->isRunning);
    for (const QString &line : std::as_const(lines))
        std::puts(printable(line).constData());
    return Complete;
}

} // namespace sowl
