#include "editor/authoring/scenario/Addresses.h"

#include "ontology/Iri.h"
#include "ontology/Result.h"

#include <QDir>

namespace sowl {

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
