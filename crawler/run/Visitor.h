#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/render/Session.h"
#include "crawler/run/Crawl.h"
#include "crawler/run/EngineChoice.h"
#include "crawler/run/ScriptTrials.h"
#include "crawler/run/Tokens.h"

#include <condition_variable>

namespace sowl {

/// Opens the pages of visits with the right engine. Any thread may call it.
class Visitor
{
public:
    /// Nothing means that enough pages are loaded.
    using Opened = std::optional<Result<Source>>;
    /// Gets the page of an inline call, and waits. Null once the run stops.
    using LoadInline = std::function<DownloadPtr(const Visit &)>;

    Visitor(const Plan &plan, const CrawlOptions &options, EngineChoice &engines, Loader &loader,
            const std::atomic<bool> &stop, std::function<void(Problem)> report);

    // To be called before the first visit.
    void keepAnswersIn(AnswerStore &store);
    void renewWith(Tokens &tokens) { m_tokens = &tokens; }

    /// `download` is null for the browser engine.
    Opened open(const Visit &visit, const DownloadPtr &download);
    void noteData(const Visit &visit) { m_engines.noteData(visit.templateIndex); }
    /// It adds the hooks for pages and scripts.
    Extraction run(const Visit &visit, const Source &source, const LoadInline &load, ExtractionHooks hooks);
    /// Held by a visit with inline calls, since these depend on the session.
    std::recursive_mutex &session() { return m_sessionMutex; }

private:
    Opened openNow(const Visit &visit, const LoadInline &load);
    Result<Source> read(const Visit &visit, const DownloadPtr &download);
    Result<Source> chooseEngine(const Visit &visit, const DownloadPtr &download, Source downloaded);
    std::optional<Result<Source>> tryInBrowser(const Visit &visit, const DownloadPtr &download, const Findings &found,
                                               ScriptTrials::Trial *trial);
    std::optional<Result<Source>> tryTurn(const Visit &visit, const DownloadPtr &download, const Source &downloaded,
                                          const Findings &found);
    std::optional<Findings> secondPageOf(const Visit &visit, const Source &first);
    std::shared_ptr<Session> sessionFor(const Visit &visit, const DownloadPtr &answer = {});
    Findings rehearse(const Visit &visit, const Source &source) const;
    Result<Source> render(const Visit &visit, const DownloadPtr &answer = {});
    Opened renewingTokens(const std::function<Opened()> &load);
    Opened renderOnce(const Visit &visit);
    Opened click(const Visit &visit, bool countsPage = true);

    const Plan &m_plan;
    EngineChoice &m_engines;
    Loader &m_loader;
    const bool m_isOffline;
    const Limits m_limits;
    const std::atomic<bool> &m_stop;
    const std::function<void(Problem)> m_report;
    std::optional<Browsing> m_browsing;
    Tokens *m_tokens = nullptr;
    ScriptTrials m_trials;
    std::recursive_mutex m_sessionMutex;
    std::mutex m_turnMutex;           ///< Guards the next.
    std::set<size_t> m_turnedByForms; ///< The templates whose pagers need no browser.

    std::mutex m_mutex; ///< Guards all below.
    std::condition_variable m_rendered;
    std::set<std::string> m_rendering;
    std::set<std::string> m_scripted; ///< Pages with scripts that were asked for with a fragment.
    RecentCache<View> m_cache{16 << 20};
};

} // namespace sowl
