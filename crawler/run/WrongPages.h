#pragma once

#include "crawler/extract/PageTraits.h"
#include "crawler/run/Builds.h"

// The rules by which a page that loaded well is not the one that was asked for. docs/reference/verdict.md states them.
namespace sowl {

/// What the last published run had of the same page.
struct EarlierPage
{
    bool gaveSomething = false;
    bool wasData = false;
    bool hasSameHeading = false;
    bool hasSameValues = false; ///< At least half of the page's values are what they were.
    bool hadMoreValues = false;
    size_t featureCount = 0;
};

/// A page that cannot be told right until the run's other pages are known.
struct Suspect
{
    PageTraits page;
    Digest group;
    bool isPublished = false;  ///< The last published run had this very page.
    bool mayBeAnyPage = false; ///< Its template runs on pages of all kinds, as for a sitemap, a folder or a harvest.
    bool sendsForms = false;   ///< Its template does, so a log-in form may be what it is written for.
    bool isRecord = false;
    bool isOnlyUnconfirmed = false; ///< Nothing speaks against it, but no other page is built like it yet.
    EarlierPage earlier;

    size_t redirects = 0; ///< How many addresses led to this page.
    size_t twins = 1;     ///< How many pages, with this one, say the same under the same heading.
};

/// The same for the pages that one log-in form stands on, whichever address it is to return to.
Digest destinationOf(const PageTraits &page);
/// The same for pages that say the same.
Digest wordsOf(const PageTraits &page);
bool isRedirectedToLogInAddress(const PageTraits &page);

/// Whether the page has all that the pages of the build have, and either fits all steps or has nothing in place of a
/// part.
bool fits(const PageTraits &page, const Build &build);

/// `earlier` are the builds that its group had in the last published run.
bool isRedesigned(const Suspect &suspect, std::span<const Build> earlier, bool acceptsNewBuilds);
// These give the cause, or nothing for a page that passes. More twins never make one pass.
/// `current` are the builds of the group's pages in this run, as far as they are known to be right.
QString whyChanged(const Suspect &suspect, std::span<const Build> earlier, std::span<const Build> current,
                   bool acceptsNewBuilds);
/// `others` are the builds of its group's right pages, and `site` those of all groups.
QString whyUnlike(const Suspect &suspect, std::span<const Build> others, const Builds &site, bool allowsPartial);

} // namespace sowl
