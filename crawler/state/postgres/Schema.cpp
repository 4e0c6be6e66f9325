#include "crawler/state/postgres/Schema.h"

namespace sowl::postgres {
namespace {

// A body is found by its content, so that no worker reads one that another has just replaced.
constexpr const char *lastingTables = R"(
    CREATE TABLE crowler_format (version bigint NOT NULL);
    CREATE TABLE facts (name bytea PRIMARY KEY, value bytea NOT NULL);
    CREATE TABLE pages (
        run bigint, retrieved bigint, url bytea, type bytea, tag bytea, modified bytea, content bytea, seal bigint,
        reason bytea, message bytea, links bytea, confirmed bigint, request bytea, context bytea,
        PRIMARY KEY (request, context)) WITH (fillfactor = 80);
    CREATE TABLE bodies (content bytea PRIMARY KEY, body bytea NOT NULL);
    CREATE TABLE results (id bigint PRIMARY KEY, key bytea NOT NULL, record bytea NOT NULL);
    CREATE INDEX results_by_key ON results (key, id);
    CREATE SEQUENCE result_ids;
    ALTER TABLE bodies ALTER body SET STORAGE EXTERNAL;
    ALTER TABLE results ALTER record SET STORAGE EXTERNAL;
    INSERT INTO facts VALUES ('salt', convert_to(gen_random_uuid()::text, 'UTF8'));
)";

// A process is present while its session holds the advisory lock with its id. The leader's also holds that with 0.
constexpr const char *runTables = R"(
    CREATE TABLE crawl (
        leader bigint, is_open boolean, is_resumed boolean, scenario bytea, orders bytea, engines bytea,
        started timestamptz);
    INSERT INTO crawl (is_open) VALUES (false);
    CREATE SEQUENCE worker_ids AS integer CYCLE;
    CREATE TABLE workers (
        id bigint PRIMARY KEY, name bytea, heard timestamptz DEFAULT now(), pages bigint DEFAULT 0,
        unchanged bigint DEFAULT 0, unasked bigint DEFAULT 0, queued bigint DEFAULT 0, made bigint DEFAULT 0,
        triples bigint DEFAULT 0, failed bigint DEFAULT 0);
    CREATE VIEW present AS
        SELECT objid::bigint AS id FROM pg_locks
        WHERE locktype = 'advisory' AND granted AND objsubid = 2 AND classid = 'crawl'::regclass::oid
            AND database = (SELECT oid FROM pg_database WHERE datname = current_database());
    CREATE TABLE visits (
        id bigserial PRIMARY KEY, identity bytea, hops bigint, lane bigint, rank bigint, awaits bigint, worker bigint,
        record bytea);
    CREATE INDEX visits_farther ON visits (identity) WHERE hops > 0;
    CREATE INDEX visits_by_hops ON visits (hops);
    CREATE INDEX visits_waiting ON visits (hops, lane, rank, id) WHERE worker IS NULL;
    CREATE INDEX visits_leased ON visits (worker, lane) WHERE worker IS NOT NULL;
    CREATE TABLE seen (digest bytea PRIMARY KEY);
    CREATE TABLE tidings (id bigserial PRIMARY KEY, result bigint, record bytea);
    CREATE UNLOGGED TABLE hosts (lane bigint PRIMARY KEY, next_turn timestamptz, busy jsonb DEFAULT '{}');
)";

} // namespace

bool hasState(Connection &database)
{
    bool isOurs = false;
    const int64_t count = database.run("SELECT relname = 'crowler_format' FROM pg_class"
                                       " JOIN pg_namespace ON pg_namespace.oid = relnamespace"
                                       " WHERE nspname = current_schema()",
                                       {}, [&](const Row &row) { isOurs |= row.number(0) != 0; });
    if (count > 0 && !isOurs)
        database.fail(Tr::tr("its schema holds the tables of another program; name another after a #"));
    const int64_t version = isOurs ? database.numberFrom("SELECT version FROM crowler_format") : 0;
    if (version > CrawlState::formatVersion)
        database.fail(newerFormatMessage(version));
    return isOurs;
}

void prepareState(Connection &database)
{
    const std::string &schema = database.address().schema;
    // For the session, since only a new transaction is sure to see what another process has made meanwhile.
    const Value lock(int64_t(digestOf("crowler", schema).low));
    database.run("SELECT pg_advisory_lock($1)", {lock});
    if (!hasState(database)) {
        // A user who may not make schemas may have been given one.
        const bool hasSchema = database.numberFrom("SELECT current_schema() IS NOT NULL") != 0;
        database.runScript((hasSchema ? "" : "CREATE SCHEMA \"" + schema + "\";") + lastingTables + runTables
                           + "INSERT INTO crowler_format VALUES (" + std::to_string(CrawlState::formatVersion) + ')');
    }
    // Each version reads the rows of those before it as they are.
    database.run("UPDATE crowler_format SET version = $1 WHERE version < $1", {int64_t(CrawlState::formatVersion)});
    database.run("SELECT pg_advisory_unlock($1)", {lock});
}

} // namespace sowl::postgres
