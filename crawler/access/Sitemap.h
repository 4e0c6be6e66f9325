#pragma once

#include "crawler/access/HttpOptions.h"
#include "crawler/document/Page.h"

namespace sowl {

/// The tree of a sitemap (sitemaps.org); nothing if the bytes are something else. A list of
/// addresses in plain text gets the tree of a `urlset`.
std::optional<Result<Document>> readSitemap(std::string_view bytes, const Limits &limits);

/// A feed; nothing if the download is something else.
std::optional<Result<Page>> readFeed(const Download &download, std::string_view encodingSetting, const Limits &limits);
/// The tree of a `urlset` with the pages of the feed's entries.
Document sitemapOfFeed(Page &feed);

struct SitemapEntries
{
    bool areSitemaps = false;
    std::vector<std::string> addresses;
};

/// Nothing for a tree that is none of a sitemap.
std::optional<SitemapEntries> entriesOfSitemap(const Document &document);

} // namespace sowl
