#pragma once

#include "crawler/extract/PageRun.h"

namespace sowl {

/// The visits that a `call-template` asks for; their individual is not set.
std::vector<Visit> visitsOfCall(const Step &step, const Call &call, const Place &place);

struct NextPage
{
    std::optional<Visit> visit;
    NodeId click = noNode;   ///< What leads there, if no link does.
    NodeId pointer = noNode; ///< In data, the node whose text is the address.
};

/// Where a `paginate` goes from this page, if anywhere.
NextPage nextPageOf(const Step &step, PageRun &run, bool isFirstPage);

} // namespace sowl
