#pragma once

#include "editor/authoring/checks/Complaint.h"

#include <QTreeWidget>

namespace sowl {

struct CrawlResult;
class Hint;
class LiveMatches;
class OntologyStore;
class ScenarioDocument;

/// The scenario's faults and its quarrels with the ontologies as they are now, and the problems of the last run.
class ProblemsView : public QTreeWidget
{
    Q_OBJECT

public:
    ProblemsView(ScenarioDocument &document, const LiveMatches &matches, const OntologyStore &ontologies,
                 QWidget *parent = nullptr);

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

    std::vector<Entry> entriesOf(const Problems &problems) const;
    std::vector<Entry> entriesOf(const Complaints &complaints) const;
    Complaints complaints() const;
    void refresh();
    void offerRemedy();
    void applyRemedy();
    void choose(const QTreeWidgetItem *item);

    ScenarioDocument &m_document;
    const LiveMatches &m_matches;
    const OntologyStore &m_ontologies;
    std::vector<Entry> m_ofRun;
    std::vector<std::pair<Problem, Json>> m_surplusOfRun; ///< Each with its step as it ran.
    std::vector<Entry> m_shown;
    QAction *m_remedy = nullptr;
    Hint *m_hint;
};

} // namespace sowl
