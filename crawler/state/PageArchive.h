#pragma once

#include "crawler/access/Loader.h"
#include "crawler/base/DigestSet.h"
#include "crawler/extract/Visit.h"
#include "crawler/plan/Plan.h"
#include "crawler/state/LargeBodies.h"

namespace sowl {

/// A page for a visit, from its server or from the state.
struct ArchivedDownload
{
    DownloadPtr download;             ///< `isUnchanged` if the body is only in the state.
    std::optional<StoredPage> stored; ///< Once it is settled, the same page in the state.
    PageKey key;
    bool isPage = true; ///< Else it is not counted.
};

/// One run's way to pages through the state. Any thread may call it.
class PageArchive
{
public:
    struct Counts
    {
        size_t unchanged = 0; ///< By their server's word, or byte for byte.
        size_t unasked = 0;   ///< Taken from the state without a request.
    };

    /// `run` is 0 offline.
    PageArchive(CrawlState &state, int64_t run, const Plan &plan, const HttpOptions &http, const SecretMask &secretMask,
                Loader &loader);

    /// Without `mustAsk`, a page that the run has read before its interruption is taken as it is.
    void load(const Visit &visit, bool mustAsk, std::function<void(ArchivedDownload)> done);
    /// Stores what `load` gave. That takes time, so it is for a worker.
    void settle(ArchivedDownload &fetched, bool isInline = false);
    DownloadPtr withBody(const ArchivedDownload &fetched, bool takesSpool = false);
    /// `history` stands for the inline calls that `enclosing` has made, and gets this one. Null once `stop` is set.
    /// With `unsettled`, the page is added there, for the caller to settle.
    DownloadPtr loadInline(const Visit &visit, const Visit &enclosing, Digest &history, const std::atomic<bool> &stop,
                           std::vector<ArchivedDownload> *unsettled = nullptr);
    /// What the run read for this visit's template before its interruption must be asked for again.
    void distrust(const Visit &visit);
    /// A resumed run asks for the page again. `dropsValidators` has any run ask as for a new page.
    void doubt(const PageKey &key, bool dropsValidators) { setRun(key, m_run - 1, dropsValidators); }
    /// Takes `doubt` back.
    void trust(const PageKey &key) { setRun(key, m_run, false); }
    /// Drops a wrong page's bytes and validators. For when no visit is under way.
    void forget(const PageKey &key);
    /// Counts a page of the browser whose outcome is in the state. False if enough pages are loaded.
    bool admitRendered();
    Counts counts() const;

    /// What the state has under this key, with no request made.
    ArchivedDownload stored(const PageKey &key, const std::string &url);
    PageKey keyOf(const Visit &visit) const;
    KnownCopy knownCopyOf(const std::optional<StoredPage> &page) const;
    /// Tells the run's headers and user from others.
    const Digest &client() const { return m_client; }

private:
    std::optional<StoredPage> readable(std::optional<StoredPage> page) const;
    void setRun(const PageKey &key, int64_t run, bool dropsValidators);
    ArchivedDownload fromState(const PageKey &key, const std::string &url);
    ArchivedDownload asStored(std::optional<StoredPage> page, const PageKey &key, const std::string &url) const;
    void confirm(ArchivedDownload &fetched);
    bool takeSettled(ArchivedDownload &fetched);

    CrawlState &m_state;
    const int64_t m_run;
    const Plan &m_plan;
    const SecretMask &m_secretMask;
    Loader &m_loader;
    LargeBodies m_largeBodies{m_state, m_run, m_secretMask};
    Digest m_client;
    const int64_t m_doubtedSince; ///< If it is not 0, the pages that came since then went into no published run.
    const bool m_mayHaveRefreshes;

    mutable std::mutex m_mutex; ///< Guards all below, and keeps them in step with the state.
    DigestSet m_read;           ///< The pages that this process has settled.
    std::map<Digest, std::vector<std::function<void(ArchivedDownload)>>> m_waiting;
    Counts m_counts;
};

} // namespace sowl
