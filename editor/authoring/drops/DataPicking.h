#pragma once

#include "editor/authoring/drops/Drop.h"
#include "editor/authoring/drops/Sources.h"

// What picks mean in a spreadsheet, JSON or XML.
namespace sowl {

/// Whether the pick has a value to give, or a list of them.
bool givesValues(const Drop &drop, NodeId node);
/// Whether the pick has several parts, as a record does.
bool hasParts(const Drop &drop, NodeId node);
/// Nothing if it has no value, or the user cancels.
std::optional<ValueSource> chooseDataSource(Drop &drop, NodeId node, bool wantsAddress);
/// A selector for `node`, and for the rest of its list if the user wants that. Nothing if she cancels or there is none.
std::optional<Json> pickDataField(Drop &drop, const SelectorFinder &finder, NodeId node);
/// Tells why there is none.
std::optional<Json> selectorOfDataRecords(Drop &drop, const SelectorFinder &finder, NodeId node);

} // namespace sowl
