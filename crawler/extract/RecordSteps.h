#pragma once

#include "crawler/document/MediaType.h"
#include "crawler/plan/Plan.h"

namespace sowl {

/// How a template can run on the pieces of a document.
struct RecordSteps
{
    RecordPlaces places;
    std::vector<uint32_t> outer;       ///< The ids of the steps that find records, and of those around them.
    std::vector<const Step *> counted; ///< Those whose records ask for their position.
    bool mints = false;                ///< Some `onto-elem` has no `about`.
};

/// Else the error names a step that needs more than its record.
Result<RecordSteps> recordStepsOf(const Plan &plan, const Template &reader, DocumentKind kind);

} // namespace sowl
