#pragma once

#include "crawler/scenario/Json.h"
#include "crawler/scenario/Problem.h"

#include <QTreeWidget>

namespace sowl {

struct CrawlResult;
class Hint;
class LiveMatches;
class OntologyStore;
class ScenarioDocument;

/// The scenario's faults as they are now, and the problems of the last run.
class ProblemsView : public QTreeWidget
{
    Q_OBJECT

public:
    ProblemsView(const ScenarioDocument &document, const LiveMatches &matches, const OntologyStore &ontologies,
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

        bool operator==(const Entry &other) const
        {
            return problem.message == other.problem.message && problem.path == other.problem.path
                   && problem.address == other.problem.address && step == other.step;
        }
    };

    std::vector<Entry> entriesOf(const Problems &problems) const;
    void refresh();
    void choose(const QTreeWidgetItem *item);

    const ScenarioDocument &m_document;
    const LiveMatches &m_matches;
    const OntologyStore &m_ontologies;
    std::vector<Entry> m_ofRun;
    std::vector<Entry> m_shown;
    Hint *m_hint;
};

} // namespace sowl
