#pragma once

#include "editor/document/Edits.h"
#include "editor/drops/Dialogue.h"
#include "editor/drops/Dragged.h"
#include "editor/page/PageTree.h"

namespace sowl {

class ScriptedPage;

/// All that one drop works with. It changes a draft, which becomes one undoable edit if the drop succeeds.
struct Drop
{
    Json scenario;
    const Vocabulary &vocabulary;
    Dialogue dialogue;
    ScriptedPage &script;
    std::optional<PageTree> tree; ///< Always there when an element is dropped.

    const Json &at(const Path &path) const { return valueAt(scenario, path); }
    const Document &document() const { return tree->document(); }
    /// Tells why nothing was done.
    std::nullopt_t refuse(const QString &reason)
    {
        dialogue.tell(reason);
        return std::nullopt;
    }
};

/// The node to select; nothing if the drop was refused or cancelled.
using Dropped = std::optional<Path>;

} // namespace sowl
