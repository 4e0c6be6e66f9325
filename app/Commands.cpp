#include "app/Commands.h"

#include "crawler/scenario/ExtractorLoading.h"

namespace sowl {

using namespace std::chrono_literals;

int exitStatusOf(Outcome outcome)
{
    if (outcome == Outcome::Complete)
        return Complete;
    if (outcome == Outcome::Incomplete)
        return Incomplete;
    return caughtSignal() != 0 ? SignalBase + caughtSignal() : Failed;
}

const std::vector<ConsoleCommand> &consoleCommands()
{
    static const QString statusOfRun =
        Tr::tr("Exit status: 0 complete; 1 something failed, and if the run is partial, nothing is replaced; "
               "2 wrong arguments or scenario; 3 the start page or the destination failed, or no data was found.");
    static const std::vector<ConsoleCommand> commands{
        {"", ForRun, runScenario, "--scenario FILE",
         Tr::tr("Run a SOWL scenario, and write the RDF that it makes of the pages."), statusOfRun},
        {"check", ForRun, runCheck, "FILE",
         Tr::tr("Check a scenario, its terms and the flags of its run, without any request."),
         Tr::tr("Exit status: 0 no errors; 2 wrong arguments or scenario.")},
        {"draft", ForDraft, runDraft, "PAGE -o FILE", Tr::tr("Write a scenario for an address or a file."),
         Tr::tr("On a site it also reads the next page and a few records' pages. For a file it requests nothing.\n\n"
                "Exit status: 0 written; 1 written without a property of the examples; 2 wrong arguments or "
                "examples; 3 the page failed, or has no values.")},
        {"repair", ForRepair, runRepair, "SCENARIO -o FILE",
         Tr::tr("Mend the steps that no longer find what they did, and show each change."),
         Tr::tr("Exit status: 0 all steps are sound or mended; 1 some could not be mended; 2 wrong arguments or "
                "scenario; 3 the page failed.")},
        {"harvest", ForHarvest, runHarvest, "SOURCE...",
         Tr::tr("Write the RDF that addresses or files hold or point to, with no scenario."),
         Tr::tr("A SOURCE is an address, a file or a folder. @FILE lists them.") + "\n\n" + statusOfRun},
        {"query", ForQuery, runQuery, "[QUERY] SOURCE...",
         Tr::tr("Harvest addresses or files, and answer a SPARQL query about them."),
         Tr::tr("A SOURCE is an address, a file or a folder. @FILE lists them.") + "\n\n"
             + Tr::tr("Exit status: 0 complete; 1 some sources failed, and the answer is about the rest; 2 wrong "
                      "arguments or query; 3 there is no answer.")},
        {"validate", ForValidate, runValidate, "FILE... --shapes FILE",
         Tr::tr("Check files of RDF against SHACL shapes, and write the standard report."),
         Tr::tr("Exit status: 0 no violation; 1 a violation; 2 wrong arguments or shapes; 3 the data or the report "
                "failed.")},
        {"worker", ForWorker, runWorker, "--state URL",
         Tr::tr("Join a run whose state is in PostgreSQL, and make visits for it."),
         Tr::tr("It gets the scenario, the pace and the limits from that run, but no variables and no passwords.\n\n"
                "Exit status: 0 the run is over, or none came; 2 wrong arguments; 3 it cannot take part.")},
        {"status", ForStatus, runStatus, "--state DIR", Tr::tr("Show how far the present or last run of a state is."),
         Tr::tr("Exit status: 0 shown; 2 wrong arguments; 3 the state cannot be read.")},
        // Its defaults suit many sites that strangers name, and clients that wait.
        {"ping-server", ForPingServer, runPingServer, "", Tr::tr("Keep a registry of recently changed RDF documents."),
         Tr::tr("It serves the clients of Ping the Semantic Web: it takes pings at /rest/?url=ADDRESS and by XML-RPC "
                "at /xmlrpc, and lists documents at /export/.\n\n"
                "Exit status: 0 ended by a signal; 2 wrong arguments; 3 the port or the database failed."),
         HttpOptions{.concurrency = 32,
                     .perHost = 2,
                     .timeout = 20s,
                     .attempts = 2,
                     .limits = {.bodyBytes = 16 << 20, .urlLength = 4096}}},
    };
    return commands;
}

const ConsoleCommand &consoleCommandNamed(const QString &name)
{
    const auto found = std::ranges::find(consoleCommands(), name, &ConsoleCommand::name);
    return found == consoleCommands().end() ? consoleCommands().front() : *found;
}

Settings ConsoleCommand::usualSettings() const
{
    Settings settings;
    settings.job.crawl.http = usualAccess.value_or(HttpOptions{.perHost = politePerHost});
    settings.scenario.extractors = [] { return loadExtractors(); };
    return settings;
}

} // namespace sowl
