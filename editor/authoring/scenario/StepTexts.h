#pragma once

#include "crawler/base/Json.h"

namespace sowl {

/// What a node is called in the scenario: its term where it has one.
QString titleOfNode(const Json &scenario, const Path &node);
/// The same in plain words, such as `List page` or `works in`.
QString plainTitleOf(const Json &scenario, const Path &node);
/// A term's name, or a full IRI's, as words.
QString wordsOfTerm(std::string_view term);
/// Where it gets its elements or values from; empty while that is still to be picked.
QString sourceOfNode(const Json &scenario, const Path &node);
/// Whether the step is meant to be given an element, and has none yet.
bool awaitsElement(const Json &step);
/// The same, unless the step is under a `split`, whose part is its element.
bool lacksElement(const Json &scenario, const Path &step);

} // namespace sowl
