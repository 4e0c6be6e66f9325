#pragma once

#include "editor/authoring/scenario/PageTree.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/records/CrawlResult.h"

namespace sowl {

/// What a scenario's steps make of the open page. It is worked out off the GUI thread, and then never changes.
struct PageTrial
{
    struct StepResult
    {
        std::optional<size_t> count; ///< Nothing for a step that does not run on this page.
        std::vector<std::string> values;
        QStringList attributes; ///< Those of the first match.
        std::string targetText; ///< What a pager or an event's element says.
        Problems problems;
        NodeId firstLiveNode = noNode;
        std::vector<NodeId> areas; ///< The live ids of the first and the last node of each match.
    };

    Path from; ///< A node of the steps that ran.
    std::optional<PageTree> tree;
    Trace trace;
    std::map<Path, StepResult> steps;
    std::shared_ptr<const CrawlResult> result = CrawlResult::sealed({});

    /// `faults` are added to the problems of their steps. Without a tree, nothing runs.
    static PageTrial of(const CompiledScenario &scenario, const Path &from, const std::optional<PageTree> &tree,
                        const Problems &faults, const std::atomic<bool> &stop);
};

} // namespace sowl
