#pragma once

#include "editor/authoring/drops/Dialogue.h"
#include "editor/authoring/drops/Dragged.h"
#include "editor/authoring/learner/FieldLearner.h"
#include "editor/authoring/learner/SisterPages.h"
#include "editor/authoring/scenario/Edits.h"
#include "editor/authoring/scenario/PageTree.h"
#include "editor/authoring/selectors/SelectorFinder.h"

namespace sowl {

/// What only the browser knows of a pick.
struct LivePick
{
    std::string marked;       ///< The part of the element's text that the user dragged across.
    size_t lettersBefore = 0; ///< Of that text, up to the pointer. White space does not count.
    std::string selector;     ///< The one that the page's script made for the element.
    Nodes unseen;             ///< Those of its matches that the page's styles hide.
    NodeId listener = noNode; ///< The nearest element around it that listens for clicks.
};

/// All that one drop works with. It changes a draft, which becomes one undoable edit if the drop succeeds.
struct Drop
{
    Json scenario;
    const Vocabulary &vocabulary;
    Dialogue dialogue;
    std::optional<PageTree> tree; ///< Always there when an element is dropped.
    std::function<void(NodeId live)> click;
    Examples examples;     ///< Those that the last selector was made from.
    std::string attribute; ///< That of the element which was picked, where attributes are shown.
    SisterPages sisters;
    LivePick live;
    std::vector<PointedValue> corrections; ///< The values that the user has pointed out for the step so far.

    const Json &at(const Path &path) const { return valueAt(scenario, path); }
    StepRef step(const Path &path) const { return StepRef(scenario, path); }
    StepEditor step(const Path &path) { return StepEditor(scenario, path); }
    const Document &document() const { return tree->document(); }
    /// Whether the page is a spreadsheet, JSON or XML.
    bool isOnData() const { return tree && tree->page().kind() != DocumentKind::Html; }
    /// For a step among those of `owner`.
    SelectorFinder finderUnder(const Path &owner) const;
    /// The step's fingerprint goes with its old selector.
    void setSelector(const Path &path, const Json &selector);
    /// Tells why nothing was done.
    std::nullopt_t refuse(const QString &reason)
    {
        dialogue.tell(reason);
        return std::nullopt;
    }
    std::nullopt_t refuseForNoContext();
};

/// The node to select; nothing if the drop was refused or cancelled.
using Dropped = std::optional<Path>;

} // namespace sowl
