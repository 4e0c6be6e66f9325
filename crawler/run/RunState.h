#pragma once

#include "crawler/run/Crawl.h"
#include "crawler/run/EngineChoice.h"
#include "crawler/state/AnswerArchive.h"
#include "crawler/state/ResultStore.h"

namespace sowl {

/// Tells this build of the program from any other.
const Digest &buildIdentity();

/// What a run with a state takes from earlier runs, and leaves for later ones. Any thread may call it.
///
/// No queue outlasts its run. An interrupted run begins again, and repeats from the state each visit that it had made.
class RunState
{
public:
    /// `asGiven` has only the user's own cookies.
    RunState(const Plan &plan, const CrawlOptions &options, const HttpOptions &asGiven,
             const std::vector<Visit> &starts, Loader &loader);

    bool isResumed() const { return m_run.isResumed; }
    PageArchive &pages() { return m_pages; }
    AnswerArchive &answers() { return m_answers; }
    ResultStore &resultStore() { return m_resultStore; }
    const SecretMask &secretMask() const { return m_secretMask; }

    /// All that the outcome of a visit depends on, beside the plan. `page` is null for the browser. Nothing if that
    /// cannot be told.
    std::optional<Digest> basisOf(const Visit &visit, const StoredPage *page) const;

    /// If a visit now gives something else than before the interruption, rows may have moved between its template's
    /// pages, so those are all asked for again. The pages are null for the browser.
    void compareWithInterrupted(const Visit &visit, const StoredPage *before, const StoredPage *now,
                                const Extraction &extraction);

    Failure save() { return m_state.save(); }
    /// By template. They keep an offline run from taking a page's source for what the browser showed.
    void noteEngines(const EngineChoice &engines);
    std::vector<bool> templatesInBrowser() const;

private:
    bool dependsOnPageAlone(const Visit &visit) const;

    CrawlState &m_state;
    const Plan &m_plan;
    const CrawlOptions &m_options;
    const SecretMask m_secretMask;
    const CrawlState::Run m_run;
    PageArchive m_pages;
    AnswerArchive m_answers{m_pages, m_run.number, m_secretMask, m_options.http.remembered.get()};
    ResultStore m_resultStore;
};

} // namespace sowl
