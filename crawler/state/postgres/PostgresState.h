#pragma once

#include "crawler/state/postgres/Membership.h"
#include "crawler/state/postgres/SharedQueue.h"

#include <map>

namespace sowl {

/// A state that the processes of a run share. What is written waits in memory until the next commit.
class PostgresState final : public CrawlState
{
public:
    explicit PostgresState(std::unique_ptr<postgres::Membership> membership) : m_membership(std::move(membership)) {}

    postgres::Membership &membership() { return *m_membership; }
    /// Saves, with `work` in the same transaction.
    Failure saveWith(const postgres::Connection::Work &work);
    using CrawlState::noteAdvance;

    /// A worker gets the leader's run, and fails unless it has the same `terms`.
    Run beginRun(const Digest &terms) override;
    Failure save() override { return saveWith({}); }
    Failure saveDurably() override;
    SharedQueue *queue() override { return &m_queue; }

    std::string fact(std::string_view name) override;
    void setFact(std::string_view name, std::string_view value) override;

    std::optional<StoredPage> page(const PageKey &key) override;
    std::optional<StoredPage> onlyPage(const Digest &request) override;
    std::string packedBody(const StoredPage &page) override;
    int64_t putPage(const PageKey &key, const StoredPage &page, std::string_view packedBody) override;
    void markPage(const PageKey &key, int64_t run, std::string_view reason, std::string_view message) override;
    /// `saveDurably` drops each body that no page has.
    void dropBody(const PageKey & /*key*/) override {}
    void confirmPage(const PageKey &key, const StoredPage &page) override;
    void agePages(const Digest &context, int64_t run) override;

    std::optional<Row> result(const Digest &key) override;
    std::string packedResult(int64_t id) override;
    int64_t addResult(const Digest &key, std::string_view packedRecord) override;
    std::vector<int64_t> resultIds() override;
    void dropResult(int64_t id) override;

private:
    struct NewResult
    {
        Digest key;
        std::string record;
    };

    /// Sorted, so that all processes lock rows in the same order.
    struct Batch
    {
        std::map<std::string, std::string> facts;
        std::map<PageKey, StoredPage> pages;
        std::map<Digest, std::string> bodies;
        std::map<int64_t, NewResult> results;
        std::map<Digest, int64_t> newestResults;
        std::vector<int64_t> droppedResults;

        void writeTo(postgres::Connection &database) const;
    };

    void dropPagesBefore(int64_t run, int64_t time) override;
    template<typename Key, typename Entry>
    std::optional<Entry> unsaved(std::map<Key, Entry> Batch::*table, const Key &key);
    std::string bytesFrom(const char *statement, const postgres::Value &key);
    void keepPage(const PageKey &key, StoredPage page);

    const std::unique_ptr<postgres::Membership> m_membership;
    SharedQueue m_queue{*this};
    bool m_hasOtherTerms = false;

    std::mutex m_idMutex;
    std::vector<int64_t> m_freeIds;

    std::mutex m_saveMutex;
    std::mutex m_mutex; ///< Guards both batches. A save reads `m_beingSaved` unlocked, as nothing else changes it.
    Batch m_unsaved;
    Batch m_beingSaved;
};

} // namespace sowl
