#include "app/RunFlags.h"

#include "crawler/state/CrawlState.h"
#include "crawler/state/postgres/Address.h"

#include <QCommandLineParser>
#include <QFileInfo>

namespace sowl {

void RunFlags::addTo(QCommandLineParser &parser)
{
    parser.addOptions({
        {"state",
         Tr::tr("Keep pages and results in this folder, to resume an interrupted run and to fetch only what changed. "
                "With postgresql://HOST/DATABASE, workers can join the run."),
         "DIR"},
        {"changes", Tr::tr("Write what was added and removed since the state's last run, as RDF Patch."), "FILE"},
        {"offline", Tr::tr("Read the pages from the state, and request none.")},
        {"provenance", Tr::tr("Put each page's triples in a named graph, with its source and time.")},
        {"report", Tr::tr("Write a report in JSON: pages, failures, and matches per step."), "FILE"},
    });
}

Failure RunFlags::checkState(const QString &place)
{
    if (CrawlState::isDatabase(place)) {
        const auto address = postgres::Address::parse(place);
        return address ? Failure() : address.error();
    }
    return place.contains(u"://")
               ? Error{Tr::tr("--state takes a folder, or an address that starts with postgresql://")}
               : Failure();
}

Failure RunFlags::read(const QCommandLineParser &parser, CrawlOptions &options)
{
    state = parser.value("state");
    changesFile = parser.value("changes");
    reportFile = parser.value("report");
    options.isOffline = parser.isSet("offline");
    options.provenance = parser.isSet("provenance");
    for (const char *flag : {"changes", "offline"}) {
        if (parser.isSet(flag) && state.isEmpty())
            return Error{Tr::tr("--%1 needs --state DIR").arg(flag)};
    }
    if (Failure failure = checkState(state))
        return failure;
    if (options.isOffline && !CrawlState::isDatabase(state) && !QFileInfo(state).isDir())
        return Error{Tr::tr("--offline needs the state of an earlier run, and there is no folder %1").arg(state)};
    if (changesFile == u"-" || reportFile == u"-")
        return Error{Tr::tr("--changes and --report take a file; for standard output, name /dev/stdout")};
    return {};
}

} // namespace sowl
