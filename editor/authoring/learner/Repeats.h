#pragma once

#include "editor/authoring/learner/Survey.h"
#include "editor/authoring/selectors/Records.h"

#include <bitset>

namespace sowl {

/// What a stretch of a page is built of: its tags, names and kinds of values, each hashed to a bit.
using Build = std::bitset<512>;

Build buildOf(const Survey &survey, const Item &item);
/// The bits that at least half have.
Build usualBuildOf(const std::vector<Build> &builds);
/// From 0 to 1.
double likenessOf(const Build &one, const Build &other);

/// Every set of like things on the page that could be a list's records: elements in like places or with like names,
/// the runs of siblings that they begin, and the lines and paragraphs of a text. Many sets overlap.
std::vector<Records> findRepeats(const Survey &survey, const Item &context,
                                 const std::function<bool(const Items &)> &isOfInterest = {});

} // namespace sowl
