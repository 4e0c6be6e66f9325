#pragma once

#include "browser/chromium/Chromium.h"
#include "crawler/scenario/Compiler.h"
#include "editor/authoring/checks/Complaint.h"
#include "editor/model/results/CrawlJob.h"
#include "editor/model/results/PreviewCache.h"
#include "editor/model/results/RunChoice.h"
#include "editor/panels/common/Controls.h"
#include "editor/panels/results/ScriptTrust.h"

namespace sowl {

class ProblemList;

/// Preview, Run and Stop.
class Runner : public QObject
{
    Q_OBJECT

public:
    static constexpr size_t previewPages = 10;

    /// Runs share the cookies of `view`.
    Runner(const ScenarioDocument &document, const ProblemList &problems, PageView &view, QWidget *window);

    /// It lasts until another scenario is opened, and is never saved.
    void setVariable(const std::string &name, const std::string &value) { m_variables[name] = value; }

    bool isRunning() const { return m_job != nullptr; }
    HttpOptions httpOptions() const { return m_choice.httpOptions(); }
    /// Asks before a run to a file or a store is given up.
    bool mayAbandon();

    QAction *const preview = makeAction(tr("Pre&view"), this, [this] { start(false); });
    QAction *const previewAfresh = new QAction(tr("Preview A&fresh"), this);
    QAction *const run = makeAction(tr("Ru&n…"), this, [this] { start(true); });
    QAction *const stop = makeAction(tr("&Stop"), this, [this] { m_job->stop(); });
    QAction *const ignoreRobots = new QAction(tr("Ignore ro&bots.txt on My Own Site"), this);

signals:
    void aboutToStart();
    void statusChanged(const QString &status);
    /// With an empty result when another scenario is opened.
    void finished(const sowl::CrawlResult &result);
    /// The scenario has errors, so nothing ran.
    void refused();
    /// In the Run dialog.
    void remedyChosen(const sowl::Complaint &complaint, const sowl::Remedy &remedy);

private:
    void takeUpScenario();
    void start(bool isWhole);
    std::optional<JobOptions> askForOptions(const Plan &plan);
    bool isPreview() const { return !m_options.file && !m_options.store; }
    std::string circumstancesOf(const Plan &plan) const;
    bool askForVariables();
    CompileOptions compileOptions(bool mayLackVariables) const;
    void finish(const CrawlResult &result);
    void setJob(std::unique_ptr<CrawlJob> job);
    QString summaryOf(const CrawlResult &result, bool tookKeptPages) const;
    QString fateOf(const CrawlResult &result) const;

    const ScenarioDocument &m_document;
    const ProblemList &m_problems;
    QWidget *m_window;
    RunChoice m_choice;
    JobOptions m_options; ///< Of the job, or of the last one.
    QString m_lastFile;
    ScriptTrust m_trust;
    PageView &m_view;
    PreviewCache m_cache;
    Variables::Given m_variables;
    std::vector<std::string> m_asked;
    std::unique_ptr<Chromium> m_browser;
    std::unique_ptr<CrawlJob> m_job;
};

} // namespace sowl
