#pragma once

#include "editor/authoring/learner/Field.h"
#include "editor/authoring/learner/Survey.h"
#include "editor/authoring/selectors/Records.h"

namespace sowl {

/// What the page's embedded data, markup, headings and kinds of values say its records are, the most telling first.
std::vector<FoundField::Hint> classHintsOf(const Survey &survey, const std::optional<Records> &records,
                                           const std::vector<FoundField> &fields);

} // namespace sowl
