#pragma once

#include "crawler/document/Layout.h"
#include "crawler/render/Mishap.h"

namespace sowl {

/// What it takes to tell, by comparing a page with others, whether it is the one that its visit asked for.
struct PageTraits
{
    size_t templateIndex = 0;
    uint32_t caller = 0;
    std::string asked;
    std::string url; ///< After redirects.
    Layout layout;
    uint64_t findings = 0;     ///< A hash of all that its steps read; 0 if they found nothing.
    uint32_t matchedSteps = 0; ///< Of those that search and ran, a pager aside.
    uint32_t barrenSteps = 0;
    bool continuesList = false;
    bool isListed = false;  ///< By a sitemap, or among the start addresses.
    PageLog log;            ///< In the browser.
    bool lacksRows = false; ///< Set only if the log has a mishap.

    bool isEmpty() const { return findings == 0; }
    bool isRedirected() const { return url != asked; }
    bool isComplete() const { return !isEmpty() && barrenSteps == 0; }
};

/// Says so if the page is HTML where its address promises data. `hasRdf` is for a harvest: the page states more than
/// its title and such. Nothing for other templates.
Failure brokenPromise(const PageTraits &traits, const Page &page, std::optional<bool> hasRdf);

} // namespace sowl
