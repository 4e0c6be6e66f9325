#pragma once

#include "editor/authoring/scenario/Tracing.h"
#include "editor/authoring/values/RowResults.h"

namespace sowl {

/// The IRIs that the `about` of an `onto-elem` gives to its rows on a page.
struct Identities
{
    RowResults results;
    QString fault;    ///< Why `about` cannot be used.
    int unnamed = 0;  ///< Rows that it gives no IRI.
    int clashing = 0; ///< Rows that share theirs with a different row.
    int repeated = 0; ///< Rows that equal an earlier one, and so are the same individual.
};

Identities identitiesOf(const CompiledScenario &scenario, const Path &step, Page &page);

/// The properties that a pattern of this step may name, as the steps under it spell them.
QStringList propertiesOfPattern(const Json &step);
/// A pattern of the step's class and the slug of the shortest of `candidates` that all rows of `pages` have, and no two
/// share.
std::optional<QString> uniquePattern(const CompiledScenario &scenario, const Path &step,
                                     const std::vector<Path> &candidates, const std::vector<Page *> &pages);
/// Such a pattern of one property or of two, or else that of the property which tells the rows apart best.
QString suggestedPattern(const CompiledScenario &scenario, const Path &step, Page &page);

} // namespace sowl
