#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Download.h"

#include <atomic>
#include <functional>
#include <mutex>

namespace sowl {

struct PageKey
{
    Digest request;
    Digest context; ///< Who asked. One request may give different pages, as before and after a log-in.

    Digest digest() const { return digestOf(request, context); }
    auto operator<=>(const PageKey &) const = default;
};

class SharedQueue;

/// What is known of a page, without its body.
struct StoredPage
{
    int64_t id = 0;        ///< For the state's own use.
    int64_t run = 0;       ///< The last that got it from its server, or heard that it is unchanged.
    int64_t retrieved = 0; ///< When this content first came, in seconds since 1970.
    std::string url;       ///< After redirects.
    std::string contentType;
    AccessData accessData;
    Digest content;
    int64_t seal = 0;   ///< Of the secrets that were taken out of it, if there were any.
    std::string reason; ///< Why it is not to be taken, if it is not.
    std::string message;
    std::string links; ///< The `Link` headers.

    /// Of a row of either database, whose columns begin with the members from `run` on.
    static StoredPage of(const auto &row, int64_t id = 0)
    {
        const auto text = [&](int column) { return std::string(row.text(column)); };
        return {
            id,      row.number(0), row.number(1), text(2), text(3), {text(4), text(5)}, row.digest(6), row.number(7),
            text(8), text(9),       text(10)};
    }
};

/// For a state that may be out of reach for a while. Both are called on any thread.
struct StateObserver
{
    std::function<void(const QString &)> warn = [](const QString &) {};
    std::function<bool()> isStopped = [] { return false; };
};

/// Where a scenario's runs leave pages and results for each other. Any thread may call it.
/// What is written lasts once `save` has run; after a failure, nothing is read or written.
class CrawlState
{
public:
    static constexpr int formatVersion = 2;

    struct Run
    {
        int64_t number = 0;
        bool isResumed = false;
    };

    struct Row
    {
        int64_t id = 0;
        std::string record;

        static Row of(const auto &row) { return {row.number(0), std::string(row.text(1))}; }
    };

    /// `place` is a folder or the address of a PostgreSQL database. The state is made if it is missing. Fails while
    /// another run has it.
    static Result<std::unique_ptr<CrawlState>> open(const QString &place, const StateObserver &observer = {});
    static bool isDatabase(const QString &place);

    virtual ~CrawlState() = default;
    Q_DISABLE_COPY_MOVE(CrawlState)

    /// Goes on with a run that was interrupted not long ago and had the same `terms`, or else begins the next.
    virtual Run beginRun(const Digest &terms);
    void endRun();
    virtual Failure save() = 0;
    /// Also waits for the disk.
    virtual Failure saveDurably() = 0;
    void noteDamage() { m_isDamaged = true; }
    /// Null unless other processes can take part in a run.
    virtual SharedQueue *queue() { return nullptr; }

    virtual std::string fact(std::string_view name) = 0;
    int64_t numberFact(std::string_view name) { return QByteArray::fromStdString(fact(name)).toLongLong(); }
    virtual void setFact(std::string_view name, std::string_view value) = 0;

    virtual std::optional<StoredPage> page(const PageKey &key) = 0;
    /// The page that a request gave, if it gave the same in every context.
    virtual std::optional<StoredPage> onlyPage(const Digest &request) = 0;
    virtual std::string packedBody(const StoredPage &page) = 0;
    /// Gives its id.
    virtual int64_t putPage(const PageKey &key, const StoredPage &page, std::string_view packedBody) = 0;
    /// Notes why the page is not to be taken. Its body stays, since a visit may be about to read it.
    virtual void markPage(const PageKey &key, int64_t run, std::string_view reason, std::string_view message) = 0;
    /// Of a marked page, for when no visit is under way.
    virtual void dropBody(const PageKey &key) = 0;
    /// `page` is the stored one, with another run and perhaps other validators.
    virtual void confirmPage(const PageKey &key, const StoredPage &page) = 0;
    /// Makes the pages of `run` in this context count as those of an earlier one.
    virtual void agePages(const Digest &context, int64_t run) = 0;
    void dropForgottenPages();

    /// The newest with this key.
    virtual std::optional<Row> result(const Digest &key) = 0;
    virtual std::string packedResult(int64_t id) = 0;
    /// Gives an id above those of all earlier runs.
    virtual int64_t addResult(const Digest &key, std::string_view packedRecord) = 0;
    /// In their order.
    virtual std::vector<int64_t> resultIds() = 0;
    virtual void dropResult(int64_t id) = 0;

protected:
    CrawlState() = default;

    /// Drops the pages that neither `run` nor any run since `time` has asked for.
    virtual void dropPagesBefore(int64_t run, int64_t time) = 0;

    /// The run now has something to resume from.
    void noteAdvance() { m_hasAdvanced = true; }
    /// To be called before each save.
    void recordAdvance();
    bool isDamaged() const { return m_isDamaged; }

private:
    std::atomic<bool> m_isDamaged = false;
    std::atomic<bool> m_hasAdvanced = false;
    std::mutex m_runMutex;
    bool m_isInRun = false;
};

Result<std::unique_ptr<CrawlState>> openFolderState(const QString &folder);
Error cannotUseState(const QString &place, const QString &cause);
/// The cause for a format that is newer than this program's.
QString newerFormatMessage(int64_t version);

} // namespace sowl
