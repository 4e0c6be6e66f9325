#include "crawler/state/Status.h"
#include "crawler/state/postgres/Schema.h"

namespace sowl {
namespace {

using namespace postgres;

void readQueue(Connection &database, StateStatus &status)
{
    database.run("SELECT scenario, extract(epoch FROM started)::bigint, extract(epoch FROM max(heard))::bigint,"
                 " sum(queued - made)::bigint, sum(made)::bigint, sum(triples)::bigint, sum(failed)::bigint"
                 " FROM crawl, workers GROUP BY scenario, started",
                 {}, [&](const Row &row) {
                     status.queue = {toQt(row.text(0)), row.number(1), row.number(2), row.number(3),
                                     row.number(4),     row.number(5), row.number(6)};
                 });
    if (!status.queue)
        return;
    database.run("SELECT name, id = leader, id IN (TABLE present), made,"
                 " (SELECT count(*) FROM visits WHERE worker = workers.id) FROM workers, crawl ORDER BY id",
                 {}, [&](const Row &row) {
                     status.queue->workers.push_back(
                         {toQt(row.text(0)), row.number(1) != 0, row.number(2) != 0, row.number(3), row.number(4)});
                 });
}

} // namespace

Result<StateStatus> statusOfDatabase(const QString &address)
{
    const Result<Address> parsed = Address::parse(address);
    if (!parsed)
        return parsed.error();
    StateStatus status;
    const Failure failure = Connection(*parsed, {}).attempt([&](Connection &database) {
        if (!hasState(database))
            return database.fail(Tr::tr("there is none"));
        status = {};
        status.run = database.numberFrom("SELECT encode(value, 'escape')::bigint FROM facts WHERE name = 'run'");
        status.isRunning = database.run("SELECT FROM present WHERE id = 0") > 0;
        status.isUnfinished = database.run("SELECT FROM facts WHERE name = 'unfinished-since' AND value <> ''") > 0;
        database.run("SELECT count(*), count(*) FILTER (WHERE run = $1) FROM pages", {status.run}, [&](const Row &row) {
            status.storedPages = row.number(0);
            status.pagesOfRun = row.number(1);
        });
        readQueue(database, status);
    });
    return failure ? Result<StateStatus>(*failure) : status;
}

} // namespace sowl
