#pragma once

#include "crawler/state/CrawlState.h"
#include "crawler/state/Database.h"
#include "crawler/state/Status.h"

#include <QFile>

namespace sowl {

/// A state in SQLite, for one process.
class FolderState final : public CrawlState
{
public:
    static Result<std::unique_ptr<CrawlState>> open(const QString &folder);
    static Result<StateStatus> status(const QString &folder);

    Failure save() override;
    Failure saveDurably() override;

    std::string fact(std::string_view name) override;
    void setFact(std::string_view name, std::string_view value) override;

    std::optional<StoredPage> page(const PageKey &key) override;
    std::optional<StoredPage> onlyPage(const Digest &request) override;
    std::string packedBody(const StoredPage &page) override;
    int64_t putPage(const PageKey &key, const StoredPage &page, std::string_view packedBody) override;
    void markPage(const PageKey &key, int64_t run, std::string_view reason, std::string_view message) override;
    void dropBody(const PageKey &key) override;
    void confirmPage(const PageKey &key, const StoredPage &page) override;
    void agePages(const Digest &context, int64_t run) override;

    std::optional<Row> result(const Digest &key) override;
    std::string packedResult(int64_t id) override;
    int64_t addResult(const Digest &key, std::string_view packedRecord) override;
    std::vector<int64_t> resultIds() override;
    void dropResult(int64_t id) override;

private:
    FolderState(QString folder, std::unique_ptr<QFile> lock);

    void dropPagesBefore(int64_t run, int64_t time) override;
    Failure prepare();
    Failure commit(const char *statements);
    std::string bytesFrom(const char *statement, const Database::Value &key);

    const QString m_folder;
    const std::unique_ptr<QFile> m_lock;
    std::mutex m_mutex;
    Database m_database;
};

} // namespace sowl
