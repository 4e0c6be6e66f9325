#pragma once

#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/common/Delay.h"
#include "editor/model/page/PageTrial.h"

namespace sowl {

class OpenPage;
class ScenarioDocument;

/// What the steps of the selected template find on the open page, kept up to date off the GUI thread.
class LiveMatches : public QObject
{
    Q_OBJECT

public:
    using StepResult = PageTrial::StepResult;

    LiveMatches(const ScenarioDocument &document, OpenPage &page);
    ~LiveMatches() override;

    /// Never null. Between an edit and `changed`, it is that of the scenario before.
    const std::shared_ptr<const PageTrial> &trial() const { return m_trial; }
    bool isUpToDate() const { return !m_soon.isActive() && !m_outdated; }
    const StepResult &resultOf(const Path &node) const;
    /// What the interpreter did with a step on this page; null if it did not run.
    const StepTrace *traceOf(const Path &step) const;
    /// The triples of this page alone. Never null.
    const std::shared_ptr<const CrawlResult> &result() const { return m_trial->result; }
    /// Those of the scenario itself, on any page.
    const Problems &faults() const { return m_faults; }

    /// Whether a step on this page no longer finds what its fingerprint describes.
    bool needsRepair() const { return m_needsRepair; }

signals:
    /// All is up to date, after an edit, another selection or another page.
    void changed();

private:
    void follow();
    void take(std::shared_ptr<const PageTrial> trial, const Problems &faults);
    void noteDrift();

    const ScenarioDocument &m_document;
    OpenPage &m_page;
    Delay m_soon{std::chrono::milliseconds(0), [this] { follow(); }};
    std::shared_ptr<const PageTrial> m_trial = std::make_shared<PageTrial>();
    Problems m_faults;
    bool m_needsRepair = false;
    std::shared_ptr<std::atomic<bool>> m_outdated; ///< Stops the trial that is being worked out, if there is one.
    std::optional<PageTree> m_tree;                ///< The one that trials use, one at a time.
    BackgroundJobs m_jobs;
};

} // namespace sowl
