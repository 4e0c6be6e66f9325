#pragma once

#include "editor/authoring/learner/Field.h"
#include "editor/authoring/learner/Survey.h"
#include "editor/authoring/selectors/Records.h"

namespace sowl {

/// Records as the user wants them.
struct ExampleTable
{
    Texts names;
    std::vector<Texts> rows; ///< Each has a text for each name, which is empty where she gives none.
};

/// The records and the fields that explain some examples.
struct Lesson
{
    std::optional<Records> records; ///< Without them, the page is about one thing.
    Json selector;
    std::vector<FoundField> fields; ///< One for each name that a rule explains.
    Texts unexplained;
    Texts leftOut; ///< What stands among the records, and has none of the texts that the examples have.
};

/// Each field's rule gives each example in the record that has the rest of its row. The error names an example that
/// is not on the page.
Result<Lesson> learnFromExamples(const Survey &survey, const ExampleTable &examples);

} // namespace sowl
