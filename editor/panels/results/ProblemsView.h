#pragma once

#include "editor/authoring/checks/Complaint.h"
#include "editor/panels/common/Controls.h"

#include <QTreeWidget>

namespace sowl {

struct CrawlResult;
class LiveMatches;
class OntologyStore;
class ScenarioDocument;

/// The scenario's faults and its quarrels with the ontologies as they are now, and the problems of the last run.
class ProblemsView : public QTreeWidget
{
    Q_OBJECT

public:
    ProblemsView(ScenarioDocument &document, const LiveMatches &matches, const OntologyStore &ontologies);

    void showResult(const CrawlResult &result);

signals:
    void problemChosen(const sowl::Path &path, const std::string &address);
    void countChanged(int count);

private:
    struct Entry
    {
        Problem problem;
        QString step; ///< Its title when the problem arose.
        Remedy remedy;

        bool operator==(const Entry &other) const
        {
            return problem.message == other.problem.message && problem.path == other.problem.path
                   && problem.address == other.problem.address && step == other.step
                   && remedy.title == other.remedy.title;
        }
    };

    Entry entryOf(const Problem &problem, const Remedy &remedy = {}) const;
    std::vector<Entry> entriesOfScenario() const;
    void refresh();
    void offerRemedy();
    void applyRemedy();

    ScenarioDocument &m_document;
    const LiveMatches &m_matches;
    const OntologyStore &m_ontologies;
    std::vector<Entry> m_ofRun;
    std::vector<std::pair<Problem, Json>> m_surplusOfRun; ///< Each with its step as it ran.
    std::vector<Entry> m_shown;
    QAction *m_remedy = nullptr;
    QLabel *m_hint =
        makeHint(tr("No problems. When there is one, click it to go to its step and its page."), viewport());
};

} // namespace sowl
