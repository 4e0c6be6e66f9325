#pragma once

#include "editor/results/CrawlJob.h"

class QAction;

namespace sowl {

class ScenarioDocument;

/// Preview, Run and Stop.
class Runner : public QObject
{
    Q_OBJECT

public:
    static constexpr size_t previewPages = 10;

    Runner(const ScenarioDocument &document, QWidget *window);

    bool isRunning() const { return m_job != nullptr; }
    /// Asks before a run to a file is given up.
    bool mayAbandon();

    QAction *const preview;
    QAction *const run;
    QAction *const stop;

signals:
    void aboutToStart();
    void statusChanged(const QString &status);
    /// With an empty result when another scenario is opened.
    void finished(const sowl::CrawlResult &result);
    /// The scenario has errors, so nothing ran.
    void refused();

private:
    void start(bool isWhole);
    void finish(const CrawlResult &result);
    void setJob(std::unique_ptr<CrawlJob> job);
    QString summaryOf(const CrawlResult &result) const;

    const ScenarioDocument &m_document;
    QWidget *m_window;
    std::optional<Destination> m_destination;
    QString m_lastFile;
    std::unique_ptr<CrawlJob> m_job;
};

} // namespace sowl
