#include "crawler/ping/server/Registry.h"

#include <QFileInfo>

#include <sys/file.h>

namespace sowl::ping {
namespace {

constexpr int64_t applicationId = 0x50494E47; // "PING"

// `turn` orders the changes of one second.
constexpr const char *schema = R"(
    CREATE TABLE documents (
        id INTEGER PRIMARY KEY AUTOINCREMENT, url TEXT NOT NULL UNIQUE, host TEXT NOT NULL,
        serialization TEXT NOT NULL, ns TEXT NOT NULL, created INTEGER NOT NULL, updated INTEGER NOT NULL,
        turn INTEGER NOT NULL, content BLOB NOT NULL);
    CREATE INDEX documents_by_time ON documents (updated, turn);
    CREATE TABLE pending (id INTEGER PRIMARY KEY, url TEXT NOT NULL);
)";

// A namespace may lack its last character, since an unescaped `#` never reaches a server.
constexpr const char *search = R"(
    SELECT id FROM documents WHERE updated >= ?1 AND updated < ?2 AND ?3 IN ('', serialization)
        AND (?4 IN ('', host) OR substr(host, -length(?4) - 1) = '.' || ?4)
        AND (?5 = '' OR instr(' ' || ns, ' http://' || ?5) OR instr(' ' || ns, ' https://' || ?5))
        AND (?6 = '' OR instr(' ' || ns || ' ', ' ' || ?6 || ' ') OR instr(' ' || ns || ' ', ' ' || ?6 || '# ')
            OR instr(' ' || ns || ' ', ' ' || ?6 || '/ '))
    ORDER BY updated DESC, turn DESC LIMIT ?7
)";

Error unusable(const QFile &file, const QString &cause)
{
    return {Tr::tr("cannot use the registry in %1: %2").arg(file.fileName(), cause)};
}

} // namespace

Result<std::unique_ptr<Registry>> Registry::open(const QString &fileName)
{
    // On the file itself, so that it holds under any name, and ends with the process.
    auto lock = std::make_unique<QFile>(QFileInfo(fileName).absoluteFilePath());
    if (!lock->open(QIODevice::ReadWrite))
        return unusable(*lock, lock->errorString());
    if (flock(lock->handle(), LOCK_EX | LOCK_NB) != 0)
        return unusable(*lock, errno == EWOULDBLOCK ? Tr::tr("another server is using it") : qt_error_string());
    std::unique_ptr<Registry> registry(new Registry(std::move(lock)));
    if (Failure failure = registry->prepare())
        return *failure;
    return registry;
}

Failure Registry::prepare()
{
    Database &database = m_writer.database;
    for (Database *each : {&database, &m_reader.database})
        each->runScript("PRAGMA busy_timeout = 10000");
    const int64_t owner = database.numberFrom("PRAGMA application_id");
    const bool isBlank = owner == 0 && database.numberFrom("SELECT count(*) FROM sqlite_schema") == 0;
    if (!isBlank && owner != applicationId)
        return unusable(*m_lock, Tr::tr("the file is a database of another kind"));
    if (const int64_t version = database.numberFrom("PRAGMA user_version"); version > formatVersion) {
        const QString cause = Tr::tr("its format is version %1, and this crowler reads up to %2; use a newer one");
        return unusable(*m_lock, cause.arg(version).arg(formatVersion));
    }
    database.runScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    if (isBlank)
        database.runScript("BEGIN; PRAGMA application_id = " + std::to_string(applicationId)
                           + "; PRAGMA user_version = " + std::to_string(formatVersion) + ';' + schema + "COMMIT");
    return failureOf(m_writer);
}

/// With the connection's mutex held.
Failure Registry::failureOf(const Connection &connection)
{
    const std::scoped_lock lock(m_failureMutex);
    if (const Failure &cause = connection.database.failure(); cause && !m_failure)
        m_failure = unusable(*m_lock, cause->message);
    return m_failure;
}

Failure Registry::failure()
{
    const std::scoped_lock lock(m_writer.mutex);
    return failureOf(m_writer);
}

Result<int64_t> Registry::addPending(const std::string &url)
{
    const std::scoped_lock lock(m_writer.mutex);
    m_writer.database.run("INSERT INTO pending (url) VALUES (?)", {url});
    if (Failure failure = failureOf(m_writer))
        return *failure;
    return m_writer.database.lastInsertedId();
}

void Registry::removePending(int64_t id)
{
    const std::scoped_lock lock(m_writer.mutex);
    m_writer.database.run("DELETE FROM pending WHERE id = ?", {id});
}

std::vector<Registry::Pending> Registry::pending()
{
    const std::scoped_lock lock(m_writer.mutex);
    std::vector<Pending> all;
    m_writer.database.run("SELECT id, url FROM pending ORDER BY id", {}, [&](const Database::Row &row) {
        all.push_back({row.number(0), std::string(row.text(1))});
    });
    return all;
}

bool Registry::put(const Entry &entry, const Digest &content)
{
    const std::scoped_lock lock(m_writer.mutex);
    m_writer.database.run(
        "INSERT INTO documents (url, host, serialization, ns, created, updated, content, turn)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, (SELECT coalesce(max(turn), 0) + 1 FROM documents WHERE updated = ?6))"
        " ON CONFLICT (url) DO UPDATE SET serialization = ?3, ns = ?4, updated = ?6, content = ?7,"
        " turn = excluded.turn WHERE content != ?7",
        {entry.url, domainOf(entry.url), entry.serialization, entry.namespaces, entry.created, entry.updated, content});
    return m_writer.database.numberFrom("SELECT changes()") > 0;
}

void Registry::remove(const std::string &url)
{
    const std::scoped_lock lock(m_writer.mutex);
    m_writer.database.run("DELETE FROM documents WHERE url = ?", {url});
}

Result<std::vector<int64_t>> Registry::find(const Filter &filter)
{
    const std::scoped_lock lock(m_reader.mutex);
    std::vector<int64_t> ids;
    m_reader.database.run(search,
                          {filter.since, filter.before, filter.serialization, filter.domain, filter.vocabulary,
                           filter.namespaceIri, filter.most},
                          [&](const Database::Row &row) { ids.push_back(row.number(0)); });
    if (Failure failure = failureOf(m_reader))
        return *failure;
    return ids;
}

Result<std::vector<Entry>> Registry::entries(std::span<const int64_t> ids)
{
    const std::scoped_lock lock(m_reader.mutex);
    std::vector<Entry> found;
    const auto take = [&](const Database::Row &row) {
        found.push_back({std::string(row.text(0)), std::string(row.text(1)), std::string(row.text(2)), row.number(3),
                         row.number(4)});
    };
    m_reader.database.run("BEGIN");
    for (const int64_t id : ids)
        m_reader.database.run("SELECT url, serialization, ns, created, updated FROM documents WHERE id = ?", {id},
                              take);
    m_reader.database.run("COMMIT");
    if (Failure failure = failureOf(m_reader))
        return *failure;
    return found;
}

int64_t Registry::size()
{
    const std::scoped_lock lock(m_reader.mutex);
    return m_reader.database.numberFrom("SELECT count(*) FROM documents");
}

} // namespace sowl::ping
