#include "crawler/state/CrawlState.h"
#include "crawler/state/Database.h"
#include "crawler/state/Status.h"

#include <QDateTime>
#include <QDir>
#include <QFile>
#include <QUuid>

#include <fcntl.h>

namespace sowl {
namespace {

using Bytes = Database::Bytes;

constexpr int64_t applicationId = 0x534F574C; // "SOWL"

// Bodies stand apart, so that confirming a page rewrites only a short row.
constexpr const char *schema = R"(
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
    CREATE TABLE pages (
        id INTEGER PRIMARY KEY, run INTEGER, retrieved INTEGER, url BLOB, type TEXT, tag TEXT, modified TEXT,
        content BLOB, seal INTEGER, reason TEXT, message TEXT, confirmed INTEGER, request BLOB, context BLOB,
        links BLOB, UNIQUE (request, context));
    CREATE TABLE bodies (page INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE results (id INTEGER PRIMARY KEY AUTOINCREMENT, key BLOB NOT NULL, record BLOB NOT NULL);
    CREATE INDEX results_by_key ON results (key);
)";

int64_t now()
{
    return QDateTime::currentSecsSinceEpoch();
}

/// The kernel ends this lock with the process, however that ends. Unlike that of `flock`, it can be asked about.
struct flock wholeFile()
{
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET};
}

/// Pages from behind a log-in are nobody else's. SQLite gives the files that it makes later the database's permissions.
Failure makePrivate(const QDir &folder)
{
    const QFile::Permissions own = QFile::ReadOwner | QFile::WriteOwner;
    const QStringList files{"lock", "state.sqlite", "state.sqlite-shm", "state.sqlite-wal"};
    if (QFile database(folder.filePath("state.sqlite")); !database.exists() && !database.open(QIODevice::NewOnly, own))
        return Error{database.errorString()};
    bool hasOtherFiles = false;
    for (const QString &name :
         folder.entryList(QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot)) {
        if (!files.contains(name))
            hasOtherFiles = true;
        else if (QFile file(folder.filePath(name)); !file.setPermissions(own))
            return Error{file.errorString()};
    }
    // A folder that is another's, or that has other uses, stays as it is.
    if (!hasOtherFiles)
        QFile::setPermissions(folder.path(), own | QFile::ExeOwner);
    return {};
}

Failure checkFormat(Database &database, const QString &folder)
{
    const int64_t version = database.numberFrom("PRAGMA user_version");
    if (database.numberFrom("PRAGMA application_id") != applicationId && !database.failure())
        return cannotUseState(folder, Tr::tr("state.sqlite belongs to another program"));
    if (version > CrawlState::formatVersion)
        return cannotUseState(folder, newerFormatMessage(version));
    return {};
}

/// A state in SQLite, for one process.
class FolderState final : public CrawlState
{
public:
    FolderState(QString folder, std::unique_ptr<QFile> lock)
        : m_folder(std::move(folder)), m_lock(std::move(lock)),
          m_database(QDir(m_folder).absoluteFilePath(QStringLiteral("state.sqlite")))
    {
    }

    Failure prepare()
    {
        m_database.runScript("PRAGMA busy_timeout = 10000");
        const bool isNew = m_database.numberFrom("SELECT count(*) FROM sqlite_schema") == 0;
        if (Failure failure = isNew ? Failure() : checkFormat(m_database, m_folder))
            return failure;
        m_database.runScript("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF;"
                             "PRAGMA wal_autocheckpoint = 16000; PRAGMA cache_size = -6000; BEGIN IMMEDIATE");
        if (isNew) {
            m_database.runScript(schema + ("PRAGMA application_id = " + std::to_string(applicationId)));
            setFact("salt", QUuid::createUuid().toByteArray(QUuid::Id128).toStdString());
        }
        // Each version reads the rows of those before it as they are.
        m_database.runScript("PRAGMA user_version = " + std::to_string(formatVersion));
        return save();
    }

    Failure save() override
    {
        recordAdvance();
        return commit("COMMIT; BEGIN IMMEDIATE");
    }

    Failure saveDurably() override { return commit("COMMIT; PRAGMA wal_checkpoint(TRUNCATE); BEGIN IMMEDIATE"); }

    std::string fact(std::string_view name) override
    {
        return bytesFrom("SELECT value FROM facts WHERE name = ?", name);
    }

    void setFact(std::string_view name, std::string_view value) override
    {
        ask("REPLACE INTO facts VALUES (?, ?)", {name, value});
    }

    std::optional<StoredPage> page(const PageKey &key) override
    {
        std::optional<StoredPage> page;
        ask("SELECT run, retrieved, url, type, tag, modified, content, seal, reason, message, links, id"
            " FROM pages WHERE request = ? AND context = ?",
            {key.request, key.context}, [&](const auto &row) { page = StoredPage::of(row, row.number(11)); });
        return page;
    }

    std::optional<StoredPage> onlyPage(const Digest &request) override
    {
        std::optional<StoredPage> page;
        ask("SELECT run, retrieved, url, type, tag, modified, content, seal, reason, message, links, id"
            " FROM pages AS one WHERE id = (SELECT id FROM pages WHERE request = ?1 LIMIT 1)"
            " AND NOT EXISTS (SELECT 1 FROM pages WHERE request = ?1 AND content IS NOT one.content)",
            {request}, [&](const auto &row) { page = StoredPage::of(row, row.number(11)); });
        return page;
    }

    std::string packedBody(const StoredPage &page) override
    {
        return bytesFrom("SELECT body FROM bodies WHERE page = ?", page.id);
    }

    int64_t putPage(const PageKey &key, const StoredPage &page, std::string_view packedBody) override
    {
        const std::scoped_lock lock(m_mutex);
        const int64_t known =
            m_database.numberFrom("SELECT id FROM pages WHERE request = ? AND context = ?", {key.request, key.context});
        m_database.run("REPLACE INTO pages VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                       {known, page.run, page.retrieved, Bytes{page.url}, page.contentType, page.accessData.tag,
                        page.accessData.modified, page.content, page.seal, page.reason, page.message, now(),
                        key.request, key.context, Bytes{page.links}});
        const int64_t id = m_database.lastInsertedId();
        m_database.run("REPLACE INTO bodies VALUES (?, ?)", {id, Bytes{packedBody}});
        noteAdvance();
        return id;
    }

    void markPage(const PageKey &key, int64_t run, std::string_view reason, std::string_view message) override
    {
        ask("INSERT INTO pages (request, context, run, confirmed, reason, message) VALUES (?, ?, ?, ?, ?, ?)"
            " ON CONFLICT DO UPDATE SET run = ?3, confirmed = ?4, reason = ?5, message = ?6, content = NULL, seal = 0,"
            " tag = NULL, modified = NULL",
            {key.request, key.context, run, now(), reason, message});
    }

    void dropBody(const PageKey &key) override
    {
        const std::scoped_lock lock(m_mutex);
        m_database.runScript("PRAGMA secure_delete = ON");
        m_database.run("DELETE FROM bodies WHERE page IN (SELECT id FROM pages WHERE request = ? AND context = ?)",
                       {key.request, key.context});
        m_database.runScript("PRAGMA secure_delete = OFF");
    }

    void confirmPage(const PageKey & /*key*/, const StoredPage &page) override
    {
        const std::scoped_lock lock(m_mutex);
        m_database.run("UPDATE pages SET run = ?, confirmed = ?, tag = ?, modified = ? WHERE id = ?",
                       {page.run, now(), page.accessData.tag, page.accessData.modified, page.id});
        noteAdvance();
    }

    void agePages(const Digest &context, int64_t run) override
    {
        ask("UPDATE pages SET run = run - 1 WHERE context = ? AND run = ?", {context, run});
    }

    std::optional<Row> result(const Digest &key) override
    {
        std::optional<Row> found;
        ask("SELECT id, record FROM results WHERE key = ? ORDER BY id DESC LIMIT 1", {key},
            [&](const auto &row) { found = Row::of(row); });
        return found;
    }

    std::string packedResult(int64_t id) override { return bytesFrom("SELECT record FROM results WHERE id = ?", id); }

    int64_t addResult(const Digest &key, std::string_view packedRecord) override
    {
        const std::scoped_lock lock(m_mutex);
        m_database.run("INSERT INTO results (key, record) VALUES (?, ?)", {key, Bytes{packedRecord}});
        noteAdvance();
        return m_database.lastInsertedId();
    }

    std::vector<int64_t> resultIds() override
    {
        std::vector<int64_t> ids;
        ask("SELECT id FROM results INDEXED BY results_by_key", {},
            [&](const auto &row) { ids.push_back(row.number(0)); });
        std::ranges::sort(ids);
        return ids;
    }

    void dropResult(int64_t id) override { ask("DELETE FROM results WHERE id = ?", {id}); }

private:
    void dropPagesBefore(int64_t run, int64_t time) override
    {
        const std::scoped_lock lock(m_mutex);
        m_database.run("DELETE FROM bodies WHERE page IN (SELECT id FROM pages WHERE run < ? AND confirmed < ?)",
                       {run, time});
        m_database.run("DELETE FROM pages WHERE run < ? AND confirmed < ?", {run, time});
    }

    /// A transaction is open from `prepare` on, and `statements` end it and begin the next.
    Failure commit(const char *statements)
    {
        const std::scoped_lock lock(m_mutex);
        assert(m_database.failure() || m_database.isInTransaction());
        if (!isDamaged())
            m_database.runScript(statements);
        if (m_database.failure())
            return cannotUseState(m_folder, m_database.failure()->message);
        if (isDamaged())
            return cannotUseState(m_folder, Tr::tr("it is damaged; delete the folder to crawl afresh"));
        return {};
    }

    /// For a statement that needs no other.
    void ask(const char *statement, Database::Values values, const Database::OnRow &onRow = {})
    {
        const std::scoped_lock lock(m_mutex);
        m_database.run(statement, values, onRow);
    }

    std::string bytesFrom(const char *statement, const Database::Value &key)
    {
        std::string bytes;
        ask(statement, {key}, [&](const auto &row) { bytes = row.text(0); });
        return bytes;
    }

    const QString m_folder;
    const std::unique_ptr<QFile> m_lock;
    std::mutex m_mutex;
    Database m_database;
};

} // namespace

Result<std::unique_ptr<CrawlState>> openFolderState(const QString &folder)
{
    const QFileInfo place(QDir::cleanPath(QDir().absoluteFilePath(folder)));
    QDir().mkpath(place.path());
    QDir().mkdir(place.filePath(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    auto lock = std::make_unique<QFile>(QDir(folder).filePath(QStringLiteral("lock")));
    if (!lock->open(QIODevice::ReadWrite))
        return cannotUseState(folder, lock->errorString());
    if (struct flock range = wholeFile(); fcntl(lock->handle(), F_OFD_SETLK, &range) != 0)
        return cannotUseState(folder, errno == EWOULDBLOCK ? Tr::tr("another run is using it") : qt_error_string());
    if (const Failure failure = makePrivate(QDir(folder)))
        return cannotUseState(folder, failure->message);

    auto state = std::make_unique<FolderState>(folder, std::move(lock));
    if (Failure failure = state->prepare())
        return *failure;
    return std::unique_ptr<CrawlState>(std::move(state));
}

Result<StateStatus> statusOfFolder(const QString &folder)
{
    const QFileInfo file(QDir(folder), QStringLiteral("state.sqlite"));
    if (!file.isFile())
        return cannotUseState(folder, Tr::tr("there is none"));
    Database database(file.absoluteFilePath());
    database.runScript("PRAGMA busy_timeout = 10000; PRAGMA query_only = ON");
    if (Failure failure = checkFormat(database, folder))
        return *failure;
    StateStatus status;
    status.run = database.numberFrom("SELECT value FROM facts WHERE name = 'run'");
    status.isUnfinished = database.numberFrom("SELECT value FROM facts WHERE name = 'unfinished-since'") != 0;
    status.storedPages = database.numberFrom("SELECT count(*) FROM pages");
    status.pagesOfRun = database.numberFrom("SELECT count(*) FROM pages WHERE run = ?", {status.run});
    if (database.failure())
        return cannotUseState(folder, database.failure()->message);
    QFile lock(QDir(folder).filePath(QStringLiteral("lock")));
    struct flock range = wholeFile();
    status.isRunning =
        lock.open(QIODevice::ReadOnly) && fcntl(lock.handle(), F_OFD_GETLK, &range) == 0 && range.l_type != F_UNLCK;
    return status;
}

} // namespace sowl
