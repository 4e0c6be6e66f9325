#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Request.h"
#include "crawler/document/Item.h"

#include <map>
#include <memory>

namespace sowl {

class Lease;
class Session;
struct SeenRows;
struct Step;
struct View;

/// How often each hash has been made into an IRI.
using MintedCounts = std::map<Digest, uint64_t>;

/// What a `paginate` takes from one page to the next.
struct Paging
{
    struct Rows
    {
        size_t count = 0;
        Digest digest;
        uint32_t lastPosition = 0;
        Digest firstPage;
        Digest last; ///< Of the last row.
        // In the browser, rows are also compared one by one.
        Digest owner;
        std::shared_ptr<const View> view;
        Items items;
    };

    /// Leads to the page in place of a request.
    struct Click
    {
        std::shared_ptr<Session> session;
        std::shared_ptr<View> view;
        NodeId target;
    };

    const Step *step = nullptr;
    Digest chain; ///< The same for all pages of one run of the step.
    std::string firstUrl;
    uint32_t pageCount = 0;
    std::map<std::pair<uint32_t, uint32_t>, Rows> rows; ///< By step, and by how often it ran before on the page.
    Digest records;
    Digest links;
    Digest values;
    uint32_t rowlessCount = 0; ///< The last pages that had no row, and the same wording.
    uint64_t wording = 0;
    uint32_t idleScrolls = 0; ///< The last steps of scrolling that changed the page, but brought no row.
    uint64_t rowCount = 0;    ///< Of all pages so far, if the list states its `total`.
    uint64_t total = 0;
    std::shared_ptr<SeenRows> seenRows; ///< With a `total`. The state does not keep it.
    std::optional<Click> click;
    bool mayBeFirstAgain = false; ///< As in `NextPage`.
};

/// A template to run on a page for an individual.
struct Visit
{
    size_t templateIndex = 0;
    Request request;
    Digest formIdentity;    ///< Of the form with its variables unexpanded.
    std::string individual; ///< Its IRI, or nothing.
    uint32_t caller = 0;    ///< The id of the step that asked for it.
    std::string referrer;
    uint32_t depth = 0;
    std::shared_ptr<const Paging> paging; ///< If set, only that `paginate` runs.
    uint32_t hops = 0; ///< How many links in harvested data led here. All visits with fewer are made first.
    /// From a shared queue. It ends when the last visit that has it is gone.
    std::shared_ptr<Lease> lease;

    bool continuesList = false; ///< It is a next page or a sitemap's child, so the list has a gap without it.
    Digest visibleForm;         ///< As `formIdentity`, but without hidden fields.
    // These are set for a next page.
    Digest list;          ///< What IRIs were minted from on the list's first page.
    Digest mintedHistory; ///< Of all that the pages before it have minted, if they have.
    std::shared_ptr<MintedCounts> mintedCounts;

    /// How many pages have led one to the next, this one included.
    size_t chainLength() const { return size_t(depth) + (paging ? paging->pageCount : 0); }
    bool isClick() const { return paging && paging->click; }
    /// Equal for visits that would do the same on the page at `url`.
    Digest identityAt(std::string_view url) const
    {
        return digestOf(templateIndex, url, formIdentity, individual, paging ? paging->chain : Digest(),
                        uint64_t(isClick() ? paging->pageCount : 0));
    }
};

} // namespace sowl
