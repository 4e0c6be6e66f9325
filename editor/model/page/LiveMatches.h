#pragma once

#include "editor/authoring/scenario/PageTree.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/common/Delay.h"

namespace sowl {

class OpenPage;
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
    /// Counts and samples are new, perhaps only those of the step that is being edited.
    void counted();
    /// All is up to date.
    void changed();

private:
    void follow();
    void update();
    void noteResult(const Path &step);
    void noteDrift(const Problems &problems);
    /// The other steps keep their areas.
    void showMarks(const std::set<Path> &renewed);

    const ScenarioDocument &m_document;
    OpenPage &m_page;
    Delay m_soon{std::chrono::milliseconds(0), [this] { follow(); }};
    Delay m_afterTyping{std::chrono::milliseconds(300), [this] { update(); }};
    Json m_traced; ///< The scenario that the results are of; null once the page has changed.
    Path m_tracedFrom;
    std::optional<PageTree> m_tree;
    bool m_isSlow = false;
    Problems m_faults;
    bool m_needsRepair = false;
    Trace m_trace;
    std::map<Path, StepResult> m_results;
};

} // namespace sowl
