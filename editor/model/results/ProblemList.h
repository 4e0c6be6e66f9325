#pragma once

#include "editor/authoring/checks/Complaint.h"
#include "editor/model/common/BackgroundJobs.h"

namespace sowl {

struct CrawlResult;
class LiveMatches;
class OntologyStore;
class ScenarioDocument;

/// What is wrong with the scenario, on the open page and in the last run. It is worked out off the GUI thread.
class ProblemList : public QObject
{
    Q_OBJECT

public:
    ProblemList(const ScenarioDocument &document, const LiveMatches &matches, const OntologyStore &ontologies);

    void takeRun(const CrawlResult &result);

    const Complaints &complaints() const;
    /// The result that the triple of a case is in.
    std::shared_ptr<const CrawlResult> resultOf(const Complaint::Case &chosen) const;
    /// Whether the list is of the scenario as that is now, so that its paths and remedies hold.
    bool fitsScenario() const;
    bool isUpToDate() const;

signals:
    void changed();

private:
    struct State;

    void refresh();

    const ScenarioDocument &m_document;
    const LiveMatches &m_matches;
    const OntologyStore &m_ontologies;
    std::shared_ptr<const CrawlResult> m_run;
    std::shared_ptr<const State> m_state;
    bool m_isWorking = false;
    bool m_hasNews = false; ///< Something changed while it was working.
    BackgroundJobs m_jobs;
};

} // namespace sowl
