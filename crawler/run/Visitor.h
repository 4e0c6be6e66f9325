#pragma once

#include "crawler/extract/Extraction.h"
#include "crawler/harvest/ExtractorInput.h"
#include "crawler/render/Navigator.h"
#include "crawler/run/Crawl.h"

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

    Visitor(const Plan &plan, Browser *browser, Loader &loader, const HttpOptions &http, const std::atomic<bool> &stop,
            std::function<void(Problem)> report);

    /// `Auto` until the template's first page has decided.
    Engine engineOf(const Visit &visit) const;
    std::vector<Engine> engines() const { return {m_engines.begin(), m_engines.end()}; }
    /// A byte for each template, which is 0 while its visits wait for the first.
    std::string decisions() const;
    /// Takes another process's `decisions` for what is undecided here.
    void adopt(std::string_view decisions);
    /// Takes the last run's engines, before the first visit. Offline, pages fail in templates that need the browser.
    void recall(std::vector<bool> wasInBrowser, bool isOffline);
    /// `download` is null for the browser engine.
    Opened open(const Visit &visit, const DownloadPtr &download);
    Extraction run(const Visit &visit, const Source &source, const LoadInline &load, Fetch fetch, bool notesOrigins);

private:
    Opened openNow(const Visit &visit, const LoadInline &load);
    Result<Source> read(const Visit &visit, const DownloadPtr &download);
    Result<Source> chooseEngine(const Visit &visit, const DownloadPtr &download, Source downloaded);
    Findings rehearse(const Visit &visit, const Source &source) const;
    Result<Source> render(const Visit &visit, const DownloadPtr &answer = {});
    Opened renderOnce(const Visit &visit);
    Opened click(const Visit &visit);

    const Plan &m_plan;
    Loader &m_loader;
    const Limits m_limits;
    const std::atomic<bool> &m_stop;
    const std::function<void(Problem)> m_report;
    std::optional<Browsing> m_browsing;
    std::vector<std::atomic<Engine>> m_engines;
    /// Data decides no engine. Such a template's visits do not wait for one, and the first page that comes decides.
    std::vector<std::atomic<bool>> m_hasMetData;
    std::vector<bool> m_wasInBrowser = std::vector<bool>(m_engines.size());
    bool m_isOffline = false;
    std::mutex m_sessionMutex;

    std::mutex m_mutex; ///< Guards all below.
    std::condition_variable m_rendered;
    std::set<std::string> m_rendering;
    std::set<std::string> m_scripted; ///< Pages with scripts that were asked for with a fragment.
    RecentCache<View> m_cache;
};

} // namespace sowl
