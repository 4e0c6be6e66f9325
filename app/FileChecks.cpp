#include "app/FileChecks.h"

#include "app/CrowlerOptions.h"
#include "crawler/state/CrawlState.h"

#include <QCommandLineParser>

namespace sowl {

RunFiles filesReadByFlags(const QCommandLineParser &parser, const QStringList &sources)
{
    RunFiles files;
    for (const char *flag : {"cookies", "ca-file", "proxy-list", "extractors"}) {
        for (const QString &name : parser.values(flag))
            files.addInput(name, QStringLiteral("--%1 %2").arg(flag, name));
    }
    for (const QString &source : sources) {
        if (source.startsWith(u'@'))
            files.addInput(source.mid(1), source);
    }
    return files;
}

Failure checkFiles(const CrowlerOptions &options, const Json &scenario, const Plan &plan)
{
    RunFiles files = options.inputs;
    if (!options.harvest)
        files.addScenario(scenario, options.scenario);
    files.addPlan(plan);
    const RunFlags &run = options.run;
    if (!run.state.isEmpty() && !CrawlState::isDatabase(run.state))
        files.addState(run.state);

    const QString result = options.destination.fileName(plan, options.scenario.scenarioFile);
    if (Failure failure = files.addResult(result, Tr::tr("the output %1").arg(result)))
        return failure;
    if (Failure failure = files.addOutput(run.changesFile, "--changes " + run.changesFile))
        return failure;
    return files.addOutput(run.reportFile, "--report " + run.reportFile);
}

} // namespace sowl
