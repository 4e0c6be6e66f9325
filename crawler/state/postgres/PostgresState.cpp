#include "crawler/state/postgres/PostgresState.h"

#include <QDateTime>

namespace sowl {
namespace {

using postgres::Connection;
using postgres::Value;

constexpr int64_t idsAtOnce = 256;

template<typename Map>
Value keysOf(const Map &map)
{
    return Value::column(map, &Map::value_type::first);
}

template<typename Map, typename Field = std::identity>
Value valuesOf(const Map &map, Field field = {})
{
    return Value::column(map, [&](const auto &entry) -> decltype(auto) { return std::invoke(field, entry.second); });
}

void writePages(Connection &database, const std::map<PageKey, StoredPage> &pages)
{
    const auto each = [&](auto field) { return valuesOf(pages, field); };
    database.run(
        "INSERT INTO pages (confirmed, request, context, run, retrieved, url, type, tag, modified, content, seal,"
        " reason, message, links) SELECT $1, * FROM unnest($2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)"
        " ON CONFLICT (request, context) DO UPDATE SET"
        " (confirmed, run, retrieved, url, type, tag, modified, content, seal, reason, message, links) ="
        " (excluded.confirmed, excluded.run, excluded.retrieved, excluded.url, excluded.type, excluded.tag,"
        " excluded.modified, excluded.content, excluded.seal, excluded.reason, excluded.message, excluded.links)",
        {int64_t(QDateTime::currentSecsSinceEpoch()),
         Value::column(pages, [](const auto &entry) { return entry.first.request; }),
         Value::column(pages, [](const auto &entry) { return entry.first.context; }), each(&StoredPage::run),
         each(&StoredPage::retrieved), each(&StoredPage::url), each(&StoredPage::contentType),
         each([](const StoredPage &page) { return page.accessData.tag; }),
         each([](const StoredPage &page) { return page.accessData.modified; }), each(&StoredPage::content),
         each(&StoredPage::seal), each(&StoredPage::reason), each(&StoredPage::message), each(&StoredPage::links)});
}

} // namespace

void PostgresState::Batch::writeTo(Connection &database) const
{
    if (!facts.empty())
        database.run("INSERT INTO facts SELECT * FROM unnest($1, $2)"
                     " ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                     {keysOf(facts), valuesOf(facts)});
    if (!bodies.empty())
        database.run("INSERT INTO bodies SELECT * FROM unnest($1, $2) ON CONFLICT DO NOTHING",
                     {keysOf(bodies), valuesOf(bodies)});
    if (!pages.empty())
        writePages(database, pages);
    if (!results.empty())
        database.run("INSERT INTO results SELECT * FROM unnest($1, $2, $3) ON CONFLICT DO NOTHING",
                     {keysOf(results), valuesOf(results, &NewResult::key), valuesOf(results, &NewResult::record)});
    if (!droppedResults.empty())
        database.run("DELETE FROM results WHERE id = ANY ($1)", {Value::column(droppedResults)});
}

CrawlState::Run PostgresState::beginRun(const Digest &terms)
{
    if (m_membership->leads())
        return CrawlState::beginRun(terms);
    m_hasOtherTerms = fact("terms") != terms.hex();
    return {numberFact("run"), m_membership->invitation().isResumed};
}

Failure PostgresState::saveWith(const Connection::Work &work)
{
    recordAdvance();
    const std::scoped_lock saving(m_saveMutex);
    std::unique_lock lock(m_mutex);
    m_beingSaved = std::exchange(m_unsaved, {});
    lock.unlock();
    // A read that failed has passed for one that found nothing.
    if (Failure failure = m_membership->quick().failure())
        return failure;
    Failure failure = m_membership->transact([&](Connection &database) {
        if (isDamaged())
            database.fail(Tr::tr("it is damaged; drop its schema to crawl afresh"));
        if (m_hasOtherTerms)
            database.fail(
                Tr::tr("its run has other variables, credentials, cookies, extractors or look-ups; give a worker the "
                       "same --set, --user, --url, --cookies, --extractors, SOWL_ variables and files"));
        m_beingSaved.writeTo(database);
        if (work)
            work(database);
    });
    lock.lock();
    m_beingSaved = {};
    return failure;
}

Failure PostgresState::saveDurably()
{
    return saveWith([](Connection &database) {
        database.runScript("SET LOCAL enable_seqscan = on;"
                           "DELETE FROM bodies WHERE NOT EXISTS (SELECT FROM pages WHERE content = bodies.content)");
    });
}

template<typename Key, typename Entry>
std::optional<Entry> PostgresState::unsaved(std::map<Key, Entry> Batch::*table, const Key &key)
{
    const std::scoped_lock lock(m_mutex);
    for (const Batch *batch : {&m_unsaved, &m_beingSaved}) {
        if (const auto found = (batch->*table).find(key); found != (batch->*table).end())
            return found->second;
    }
    return {};
}

std::string PostgresState::bytesFrom(const char *statement, const Value &key)
{
    std::string bytes;
    m_membership->quick().ask(statement, {key}, [&](const postgres::Row &row) { bytes = row.text(0); });
    return bytes;
}

std::string PostgresState::fact(std::string_view name)
{
    const auto value = unsaved(&Batch::facts, std::string(name));
    return value ? *value : bytesFrom("SELECT value FROM facts WHERE name = $1", name);
}

void PostgresState::setFact(std::string_view name, std::string_view value)
{
    const std::scoped_lock lock(m_mutex);
    m_unsaved.facts[std::string(name)] = value;
}

std::optional<StoredPage> PostgresState::page(const PageKey &key)
{
    std::optional<StoredPage> page = unsaved(&Batch::pages, key);
    if (!page)
        m_membership->quick().ask("SELECT * FROM pages WHERE request = $1 AND context = $2", {key.request, key.context},
                                  [&](const postgres::Row &row) { page = StoredPage::of(row); });
    return page;
}

/// Only an offline run asks this, which stores no pages.
std::optional<StoredPage> PostgresState::onlyPage(const Digest &request)
{
    std::optional<StoredPage> page;
    m_membership->quick().ask("SELECT * FROM pages WHERE request = $1"
                              " AND (SELECT count(DISTINCT content) FROM pages WHERE request = $1) = 1 LIMIT 1",
                              {request}, [&](const postgres::Row &row) { page = StoredPage::of(row); });
    return page;
}

std::string PostgresState::packedBody(const StoredPage &page)
{
    auto body = unsaved(&Batch::bodies, page.content);
    return body ? std::move(*body) : bytesFrom("SELECT body FROM bodies WHERE content = $1", page.content);
}

void PostgresState::keepPage(const PageKey &key, StoredPage page)
{
    const std::scoped_lock lock(m_mutex);
    m_unsaved.pages[key] = std::move(page);
}

int64_t PostgresState::putPage(const PageKey &key, const StoredPage &page, std::string_view packedBody)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_unsaved.bodies[page.content] = packedBody;
    }
    confirmPage(key, page);
    return 0;
}

void PostgresState::markPage(const PageKey &key, int64_t run, std::string_view reason, std::string_view message)
{
    keepPage(key, {.run = run, .reason = std::string(reason), .message = std::string(message)});
}

void PostgresState::confirmPage(const PageKey &key, const StoredPage &page)
{
    keepPage(key, page);
    noteAdvance();
}

void PostgresState::agePages(const Digest &context, int64_t run)
{
    // The next save tells of a failure.
    std::ignore = saveWith([&](Connection &database) {
        database.run("UPDATE pages SET run = run - 1 WHERE context = $1 AND run = $2", {context, run});
    });
}

void PostgresState::dropPagesBefore(int64_t run, int64_t time)
{
    std::ignore = saveWith([&](Connection &database) {
        database.run("DELETE FROM pages WHERE run < $1 AND confirmed < $2", {run, time});
    });
}

std::optional<CrawlState::Row> PostgresState::result(const Digest &key)
{
    if (const auto id = unsaved(&Batch::newestResults, key))
        return Row{*id, packedResult(*id)};
    std::optional<Row> found;
    m_membership->quick().ask("SELECT id, record FROM results WHERE key = $1 ORDER BY id DESC LIMIT 1", {key},
                              [&](const postgres::Row &row) { found = Row::of(row); });
    return found;
}

std::string PostgresState::packedResult(int64_t id)
{
    auto result = unsaved(&Batch::results, id);
    return result ? std::move(result->record) : bytesFrom("SELECT record FROM results WHERE id = $1", id);
}

int64_t PostgresState::addResult(const Digest &key, std::string_view packedRecord)
{
    const std::scoped_lock numbering(m_idMutex);
    if (m_freeIds.empty())
        m_membership->quick().ask("SELECT nextval('result_ids') FROM generate_series(1, $1) ORDER BY 1 DESC",
                                  {idsAtOnce},
                                  [this](const postgres::Row &row) { m_freeIds.push_back(row.number(0)); });
    if (m_freeIds.empty())
        return 0;
    const int64_t id = m_freeIds.back();
    m_freeIds.pop_back();
    noteAdvance();
    const std::scoped_lock lock(m_mutex);
    m_unsaved.results[id] = {key, std::string(packedRecord)};
    m_unsaved.newestResults[key] = id;
    return id;
}

std::vector<int64_t> PostgresState::resultIds()
{
    std::vector<int64_t> ids;
    std::ignore = saveWith([&](Connection &database) {
        ids.clear();
        database.run("SELECT id FROM results ORDER BY id", {},
                     [&](const postgres::Row &row) { ids.push_back(row.number(0)); });
    });
    return ids;
}

void PostgresState::dropResult(int64_t id)
{
    const std::scoped_lock lock(m_mutex);
    m_unsaved.droppedResults.push_back(id);
}

} // namespace sowl
