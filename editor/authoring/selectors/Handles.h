#pragma once

#include "editor/authoring/selectors/Nodes.h"
#include "editor/authoring/selectors/Proposal.h"

// What one element is known by.
namespace sowl {

/// Whether it is a class that sites give to many things, such as `.badge`.
bool isVagueName(std::string_view css);
std::string cssName(std::string_view name);
std::string cssString(std::string_view text);
std::string tagOf(const Document &document, NodeId element);

/// Selectors without combinators, from its attributes and its tag, the most lasting first.
Routes ownHandlesOf(const Document &document, NodeId element);
/// Those, and the ones from a label or an icon in it or before it.
Routes handlesOf(Page &page, NodeId element, const Item &context);
/// Its tag, with its number among its siblings in `context` where it needs one.
std::string placeOf(const Document &document, NodeId element, const Item &context);

/// Tests that keep out this very element, by its text.
Routes testsAgainst(Page &page, NodeId element);
/// Tests that all of `kept` pass, and `dropped` does not.
Routes testsBetween(Page &page, const Nodes &kept, NodeId dropped);

} // namespace sowl
