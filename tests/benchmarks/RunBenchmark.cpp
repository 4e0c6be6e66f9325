// Runs a scenario as the editor's Run does, with its origins and tables: RunBenchmark --scenario FILE -o FILE
#include "browser/chromium/Chromium.h"
#include "crawler/scenario/Compiler.h"
#include "crawler/scenario/ScenarioFile.h"
#include "editor/model/results/CrawlJob.h"

#include <QCommandLineParser>

using namespace sowl;

int main(int argc, char *argv[])
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addOptions({{"scenario", {}, "file"}, {"o", {}, "file"}});
    parser.process(application);
    const Result<Scenario> scenario = readScenario(parser.value("scenario"));
    if (!scenario)
        return 2;
    Chromium browser;
    const JobOptions options{.crawl = {.browser = &browser},
                             .file = RdfFile{parser.value("o"), formatOfFile(parser.value("o"))}};
    const CrawlJob job(scenario->root, compile(scenario->root, {.scenarioFile = parser.value("scenario")}).plan,
                       options);
    QObject::connect(&job, &CrawlJob::finished,
                     [](const CrawlResult &result) { QCoreApplication::exit(result.isCommitted ? 0 : 1); });
    return QCoreApplication::exec();
}
