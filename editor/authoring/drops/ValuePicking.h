#pragma once

#include "editor/authoring/drops/Drop.h"

namespace sowl {

/// A selector for `node`, and for the rest of its list if the user wants that. Nothing if she cancels.
std::optional<Json> pickField(Drop &drop, const SelectorFinder &finder, NodeId node);

/// Makes the `value-of` at `command` read `node`. It may be a step or another command's argument.
bool pickValue(Drop &drop, const SelectorFinder &finder, const Path &command, NodeId node);

/// Makes a `value-of` step that has an element give that element's link, or its text if there is no link.
void takeLink(Drop &drop, const Path &step);

void leaveOutFootnotes(Drop &drop, const SelectorFinder &finder, const Path &command);

/// Makes a `value-of` read `"content": "all"` if some of its texts are folded, and the user wants them whole. False if
/// she cancels.
bool offerFoldedText(Drop &drop, const SelectorFinder &finder, const Path &command, const Dialogue &dialogue);

/// Adds `node` to the `except` of a `value-of` step.
Dropped leaveOut(Drop &drop, const Path &step, NodeId node);

} // namespace sowl
