#pragma once

#include "crawler/access/Loader.h"
#include "crawler/render/Browser.h"

namespace sowl {

/// What all the browser pages of a run share.
struct Browsing
{
    Browsing(Browser &used, Loader &pacing, TabOptions given) : browser(used), loader(pacing), options(std::move(given))
    {
    }

    Browser &browser;
    Loader &loader;
    TabOptions options;

    std::mutex mutex;
    std::set<std::string> agreedEncodings;  ///< Origins, each with an encoding that both engines take its pages for.
    std::set<QString> lastingLosses;        ///< Requests of pages that failed however often those were loaded.
    std::multiset<std::string> busyOrigins; ///< One for each load or event that is under way.
};

/// Uses a tab by the crawl's rules: its pace, its attempts, its limits, and its way of reading bytes.
class Navigator
{
public:
    explicit Navigator(Browsing &browsing) : m_browsing(browsing) {}

    /// With `answer`, the request is not made again.
    Rendering load(const Request &request, const DownloadPtr &answer = {});
    Rendering goBack(int steps);
    /// `failures` are those of the same event's earlier attempts.
    Rendering perform(const UserEvent &event, NodeId node, Failures &failures);
    Tab &tab();
    const DownloadPtr &otherDocument() const { return m_otherDocument; }

    /// Pauses, and tells whether the last load or event is worth another attempt.
    bool mayTryAgain(const Rendering &rendering, int attempt) const;
    bool isStopped() const { return stop(); }

private:
    /// The document that `load` gave. Asking again for one that an event loaded might repeat an effect.
    struct LoadedDocument
    {
        bool mayBeRepeated = false;
        std::string documentId;
        DownloadPtr download;
    };

    const std::atomic<bool> &stop() const { return *m_browsing.options.stop; }
    Result<Page> parse(const Download &download) const;
    Failure await(const Admission &verdict) const;
    bool takeTurn(const std::string &origin);
    Rendering inTurn(const std::function<Rendering()> &work, Failures &failures);
    Rendering show(const DownloadPtr &download, const std::string &fragment);
    Rendering reread(const Request &request, Rendering rendering);
    Rendering loadWhole(const Request &request);
    Failure whyTooDeep(const Request &request, const Rendering &rendering);
    bool mayBeMisread(const Rendering &rendering) const;
    Rendering checked(Rendering rendering);
    void checkMisfits(Page &page);

    Browsing &m_browsing;
    std::unique_ptr<Tab> m_tab;
    std::string m_url;
    LoadedDocument m_loaded;
    DownloadPtr m_otherDocument; ///< What was loaded and is not HTML, so that no browser shows it.
    std::optional<std::chrono::steady_clock::duration> m_pause; ///< Before the next attempt, if one is due.
};

} // namespace sowl
