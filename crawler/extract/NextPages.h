#pragma once

#include "crawler/extract/PageRun.h"

namespace sowl {

struct NextPage
{
    std::optional<Visit> visit;
    NodeId click = noNode;   ///< What leads there, if no link does.
    NodeId pointer = noNode; ///< In data, the node whose text is the address or the cursor.
    /// It is page 1 after a page without a number, which is another only where pages count from 0.
    bool mayBeFirstAgain = false;
    bool needsBrowser = false; ///< Without one, it is unknown whether the list goes on.
};

/// Where a `paginate` goes from this page, if anywhere. `paging` counts the page already, which has `rowCount` rows.
NextPage nextPageOf(const Paging &paging, size_t rowCount, PageRun &run);
/// The target of `rel=next` in the answer's `Link` header, as it is spelled.
std::optional<std::string> nextLinkInHeader(const Page &page);
/// The element that says so in the page itself, or `noNode`.
NodeId nextLinkInPage(const Document &document);
/// Whether a `paginate` has counted up to the visit's page, which may so lie past the list's end.
bool isCounted(const Visit &visit);

} // namespace sowl
