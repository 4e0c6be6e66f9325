#pragma once

#include "crawler/access/Loader.h"
#include "crawler/render/AnswerStore.h"

namespace sowl {

using ResponsePtr = std::shared_ptr<const Response>;

/// For an answer that is used again, since its cookies may have been replaced meanwhile.
ResponsePtr withoutCookies(Response response);

/// Answers the requests of a run's pages: from the scripts and styles that it keeps, from the state, or by the loader.
/// Any thread may call it.
class PageFetcher
{
public:
    struct Order
    {
        Request request;
        AnswerStore::Occasion occasion;
        bool isFile = false; ///< A script or a style, which pages share.
    };

    /// What the run has learnt of a kind of request.
    enum class Record { None, Answered, Fails, NeverEnds };

    explicit PageFetcher(Loader &loader) : m_loader(loader) {}

    /// To be called before the first request.
    void keepIn(AnswerStore &store) { m_store = &store; }
    bool isOffline() const { return m_store && m_store->isOffline(); }

    /// Null if it must be asked for: `done` then runs on any thread, and what it gets is for `conclude`.
    ResponsePtr fetch(const Order &order, Accessor::Done done);
    ResponsePtr conclude(const Order &order, Response response);

    /// For a request that is about to be made. One that never ends gets another chance now and then.
    Record recordOf(uint64_t kind);
    /// A kind that has once been answered stays so.
    void note(uint64_t kind, Record record);

private:
    struct File
    {
        ResponsePtr response;
        std::chrono::steady_clock::time_point freshUntil;
    };

    struct Known
    {
        Record record = Record::None;
        size_t spared = 0; ///< Requests since it became one that never ends.
    };

    std::string keyOf(const Request &request) const;

    Loader &m_loader;
    AnswerStore *m_store = nullptr;
    std::mutex m_mutex;
    RecentCache<File> m_files{48 << 20};
    std::unordered_map<uint64_t, Known> m_records;
};

} // namespace sowl
