// Reads a few more pages of a site, to tell what varies from what does not.
#pragma once

#include "crawler/plan/Plan.h"
#include "editor/authoring/learner/SisterPages.h"

namespace sowl {

/// Gives null for a page that cannot be had.
using PageSource = std::function<std::shared_ptr<Page>(const std::string &address)>;

/// The web pages at a few of the addresses, from all over the list, since neighbours are often alike.
SisterPages readSome(const Texts &addresses, const PageSource &load);
/// Those that a run would give the template, but for the one at `own`. It follows plain links only.
SisterPages readOthersOfTemplate(const Plan &plan, size_t templateIndex, const std::string &own,
                                 const PageSource &load);

} // namespace sowl
