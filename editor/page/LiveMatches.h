#pragma once

#include "editor/page/Tracing.h"

#include <QTimer>

namespace sowl {

class OpenPage;
class PageTree;
class ScenarioDocument;

/// What the steps of the selected template find on the open page, kept up to date and outlined there.
class LiveMatches : public QObject
{
    Q_OBJECT

public:
    struct StepResult
    {
        std::optional<size_t> count; ///< Nothing for a step that does not run on this page.
        std::vector<std::string> values;
        QStringList attributes; ///< Those of the first match.
        Problems problems;
        NodeId firstLiveNode = noNode;
    };

    LiveMatches(const ScenarioDocument &document, OpenPage &page);

    const StepResult &resultOf(const Path &node) const;
    /// What the interpreter did with a step on this page; null if it did not run.
    const StepTrace *traceOf(const Path &step) const
    {
        const auto found = m_trace.find(step);
        return found == m_trace.end() ? nullptr : &found->second;
    }
    /// Those of the scenario itself, on any page.
    const Problems &faults() const { return m_faults; }

    /// Whether a step on this page no longer finds what its fingerprint describes.
    bool needsRepair() const { return m_needsRepair; }

signals:
    void changed();

private:
    void update();
    void noteDrift(const Problems &problems);
    void showMarks(const PageTree &tree);

    const ScenarioDocument &m_document;
    OpenPage &m_page;
    QTimer m_delay;
    Problems m_faults;
    bool m_needsRepair = false;
    Trace m_trace;
    std::map<Path, StepResult> m_results;
};

} // namespace sowl
