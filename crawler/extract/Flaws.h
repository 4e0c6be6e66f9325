#pragma once

#include "crawler/extract/Extraction.h"

namespace sowl {

/// Whether the problem says that a link leads nowhere, which is all that the site has there.
bool isDeadLink(const Problem &problem);
/// Whether the page that has this problem may have more than was read of it.
bool isFlaw(const Problem &problem);
/// What names each flaw from one run to the next. Sorted.
std::vector<Digest> flawsOf(const Plan &plan, const Extraction &extraction);

} // namespace sowl
