#include "editor/document/Addresses.h"

#include "crawler/access/Url.h"
#include "crawler/extract/Extraction.h"
#include "editor/document/ScenarioDocument.h"
#include "ontology/Iri.h"

#include <QDir>

namespace sowl {

Compilation compileForEditing(const Json &scenario, const QString &fileName)
{
    return compile(scenario, {.scenarioFile = fileName, .mayLackVariables = true});
}

std::string pageOfTemplate(const ScenarioDocument &document, const Path &path)
{
    const std::string page = textOf(valueAt(document.scenario(), path), "page");
    if (!page.empty())
        return resolveUrl(page, QUrl::fromLocalFile(document.fileName()).toEncoded().toStdString()).value_or("");
    if (path != startTemplate(document.scenario()))
        return {};
    const auto visits = extractStart(*compileForEditing(document.scenario(), document.fileName()).plan).visits;
    return visits.empty() || visits.front().request.form ? std::string() : visits.front().request.url;
}

QUrl urlOfLocation(const std::string &location, const QString &scenarioFile)
{
    if (!schemeOf(location).empty())
        return QUrl(toQt(location));
    return QUrl::fromLocalFile(QDir::cleanPath(QFileInfo(scenarioFile).dir().absoluteFilePath(toQt(location))));
}

std::string locationOfUrl(const QUrl &url, const QString &scenarioFile)
{
    if (!url.isLocalFile())
        return url.toString(QUrl::RemoveUserInfo).toStdString();
    const QString file = url.toLocalFile();
    return (scenarioFile.isEmpty() ? file : QFileInfo(scenarioFile).dir().relativeFilePath(file)).toStdString();
}

} // namespace sowl
