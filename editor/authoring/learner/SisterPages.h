#pragma once

#include "editor/authoring/learner/Field.h"

namespace sowl {

/// Other pages of the same template: a list's next page, or the pages of other records.
using SisterPages = std::vector<std::shared_ptr<Page>>;

/// Gives each field a selector that holds on those pages too, where its own does not. Tells, for each, whether its
/// value is the same wherever it stands, and so is the site's own text. `records` are what `selector` finds.
std::vector<bool> confirmOnPages(std::vector<FoundField> &fields, const SelectorFinder &records, const Json &selector,
                                 bool spans, const SisterPages &sisters);

} // namespace sowl
