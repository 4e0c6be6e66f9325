// A whole scenario for a page, with no questions asked.
#pragma once

#include "editor/authoring/learner/Lesson.h"
#include "editor/authoring/suggest/SiteSample.h"
#include "ontology/Vocabulary.h"

namespace sowl {

struct Draft
{
    Json scenario;
    std::map<Path, std::shared_ptr<Page>> pages; ///< The one that each template was made on.
    std::vector<std::string> unexplained;        ///< The examples' properties that have got no step.
    QStringList remarks;                         ///< What the user should know or check.
};

struct DraftRequest
{
    Json scenario; ///< It has the ontologies' imports and the start address, and no steps.
    const Vocabulary &vocabulary;
    std::optional<ExampleTable> examples;
    PageSource load; ///< Without it, no other page is read, and no record's link is followed.
};

Result<Draft> draftScenario(const DraftRequest &request, const std::shared_ptr<Page> &page);

/// The first row names the properties.
Result<ExampleTable> readExamples(const QByteArray &bytes);

} // namespace sowl
