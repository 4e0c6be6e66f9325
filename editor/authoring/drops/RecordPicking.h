#pragma once

#include "editor/authoring/drops/Drop.h"
#include "editor/authoring/selectors/Records.h"

namespace sowl {

/// Their number, with a sample.
QString describeRecords(const Document &document, const Records &records, const Item &context);
void setRecords(Drop &drop, const SelectorFinder &finder, const Path &step, const Records &records);

/// Gives an `onto-elem` or `narrow` a selector for the record that `node` is or lies in, and all its like.
bool pickRecords(Drop &drop, const Path &step, NodeId node);

/// Makes a nested `onto-elem` of the names that `selector` finds, of which `node` is one.
bool pickIndividuals(Drop &drop, const Path &step, NodeId node, const Json &selector);

/// Whether the step gives the whole text of the nested individual that it is under.
bool namesOwner(const Drop &drop, const Path &step);
/// Gives the individuals of a nested `onto-elem` their text as their name, and their IRI by it.
void nameByOwnText(Drop &drop, const Path &step);

/// Before a value's step goes: removes the IRI pattern over it if that names its property, and says so.
void forgetIdentityBy(Drop &drop, const Path &step);
/// Sets the `about` of an `onto-elem` to the link or text of `node`.
bool identifyBy(Drop &drop, const Path &step, NodeId node);

} // namespace sowl
