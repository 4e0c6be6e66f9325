#pragma once

#include "crawler/access/HttpOptions.h"
#include "crawler/base/Download.h"
#include "crawler/extract/Extraction.h"

// When a start address turns out to be a sitemap or a feed, the start template runs on each page that it lists.
namespace sowl {

/// Whether an index led to it, so that it can be nothing but a sitemap.
bool isListedSitemap(const Visit &visit);
/// A guess from the address, for a start that would otherwise go to the browser unseen.
bool isNamedLikeSitemap(const Visit &visit);
/// Nothing if the download is an ordinary page.
std::optional<Result<Source>> openSitemap(const Plan &plan, const Visit &visit, const Download &download,
                                          const Limits &limits);
/// The visits of what the sitemap lists. Nothing if `page` is none, or if the template reads sitemaps itself.
std::optional<Extraction> followSitemap(const Plan &plan, const Visit &visit, Page &page);

} // namespace sowl
