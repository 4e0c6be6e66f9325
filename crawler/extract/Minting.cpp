#include "crawler/extract/Minting.h"

#include "crawler/plan/Secrets.h"

namespace sowl {

Digest mintingPlaceOf(const Plan &plan, const Visit &visit, std::string_view url)
{
    return visit.list != Digest() ? visit.list : digestOf(addressWithoutSecrets(url, plan), visit.visibleForm);
}

Digest mintingPlaceOf(const PageRun &run)
{
    const std::string &url = run.page.url();
    return mintingPlaceOf(run.plan, url == run.tally.url ? run.visit : Visit(), url);
}

Digest digestOfLink(const Plan &plan, const Visit &visit)
{
    return digestOf(addressWithoutSecrets(visit.request.url, plan), visit.visibleForm);
}

void passOnMintedCounts(const Visit &visit, Extraction &extraction)
{
    std::shared_ptr<MintedCounts> counts;
    for (Visit &next : extraction.visits) {
        if (next.mintedHistory == Digest())
            continue;
        if (counts) {
            next.mintedCounts = std::make_shared<MintedCounts>(*counts);
            continue;
        }
        // This visit is over, so a long list needs no copy for each page.
        counts = visit.mintedCounts ? visit.mintedCounts : std::make_shared<MintedCounts>();
        for (const Digest &key : extraction.mintedKeys)
            ++(*counts)[key];
        next.mintedCounts = counts;
    }
}

} // namespace sowl
