#pragma once

#include "crawler/extract/PageRun.h"

// Rows move between the pages of a list, so their minted IRIs are made from the list and not from the page.
namespace sowl {

/// What IRIs are minted from on the page at `url`, where the visit led.
Digest mintingPlaceOf(const Plan &plan, const Visit &visit, std::string_view url);
/// The same, also for a page that an event led to.
Digest mintingPlaceOf(const PageRun &run);
Digest digestOfLink(const Plan &plan, const Visit &visit);
/// Gives the next pages the counts of what this page and those before it have minted, so that equal rows are numbered
/// on. To be called once for a visit, before the visits of `extraction` are made.
void passOnMintedCounts(const Visit &visit, Extraction &extraction);

} // namespace sowl
