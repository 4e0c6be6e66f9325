#include "editor/model/document/TemplatePage.h"

#include "crawler/base/Url.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/document/ScenarioDocument.h"

#include <QUrl>

namespace sowl {

std::string pageOfTemplate(const ScenarioDocument &document, const Path &path)
{
    const std::string page = textOf(valueAt(document.scenario(), path), "page");
    if (!page.empty())
        return resolveUrl(page, QUrl::fromLocalFile(document.fileName()).toEncoded().toStdString()).value_or("");
    if (path != startTemplate(document.scenario()))
        return {};
    const auto visits = extractStart(*document.compiled().plan).visits;
    return visits.empty() || visits.front().request.form ? std::string() : visits.front().request.url;
}

} // namespace sowl
