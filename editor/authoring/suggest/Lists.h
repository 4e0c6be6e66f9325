#pragma once

#include "editor/authoring/selectors/Records.h"

namespace sowl {

struct FoundList
{
    Records records;
    double score = 0;
    double fields = 0; ///< How many values a record has, on average.
};

/// The lists of records in `context`, first the one that the page is most likely there for.
std::vector<FoundList> findLists(Page &page, const Item &context);
/// Whether the page describes one thing, and `best` only stands beside it.
bool isAboutOneThing(Page &page, const FoundList &best);

} // namespace sowl
