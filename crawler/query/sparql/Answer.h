#pragma once

#include "crawler/query/sparql/Algebra.h"
#include "crawler/query/sparql/Budget.h"
#include "crawler/query/sparql/Dataset.h"

namespace sowl::sparql {

/// `isStopped` is asked every so often, on the caller's thread.
Result<QueryAnswer> answerQuery(
    const Query &query, const Dataset &dataset, const Limits &limits = {},
    const std::function<bool()> &isStopped = [] { return false; });

} // namespace sowl::sparql
