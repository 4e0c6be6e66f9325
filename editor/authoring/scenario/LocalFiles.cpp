#include "editor/authoring/scenario/LocalFiles.h"

#include "crawler/base/Url.h"
#include "editor/authoring/scenario/Addresses.h"
#include "editor/authoring/scenario/Edits.h"
#include "ontology/Result.h"
#include "ontology/TextScan.h"

#include <QDir>

namespace sowl {
namespace {

/// Spelled as the browser spells it, except that letters stay legible.
QString spelledPath(const QUrl &url)
{
    return url.path(QUrl::EncodeSpaces | QUrl::EncodeDelimiters | QUrl::EncodeReserved);
}

std::string queryAndFragmentOf(const std::string &address)
{
    return address.substr(std::min(address.find_first_of("?#"), address.size()));
}

void setFile(Json &scenario, const LocalFile &file, const QString &fileName, const QString &scenarioFile)
{
    Json &text = editable(scenario, file.path);
    if (file.kind != LocalFile::Kind::Page) {
        text = locationOfUrl(QUrl::fromLocalFile(fileName), scenarioFile);
        return;
    }
    const QUrl url = QUrl::fromLocalFile(QFileInfo(fileName).isDir() ? fileName + u'/' : fileName);
    text = addressFromScenario(url.toEncoded().toStdString() + queryAndFragmentOf(text), scenarioFile);
}

} // namespace

std::vector<LocalFile> localFilesOf(const Json &scenario, const QString &scenarioFile)
{
    std::vector<LocalFile> files;
    const std::string base = QUrl::fromLocalFile(scenarioFile).toEncoded().toStdString();
    const auto addPage = [&](const Json &value, const Path &path) {
        const std::string address = value.is_string() ? value.get<std::string>() : "";
        if (address.empty() || address.find("${") != std::string::npos)
            return;
        if (const QUrl url(toQt(resolveUrl(address, base).value_or(""))); url.isLocalFile())
            files.push_back({LocalFile::Kind::Page, path, url.toLocalFile()});
    };
    forEachOf(valueAt(scenario, "/call-template/url"), "/call-template/url", addPage);
    for (const Path &path : childrenOf(scenario, {}))
        addPage(member(valueAt(scenario, path), "page"), childPath(path, "page"));
    const auto add = [&](LocalFile::Kind kind, const Path &owner, const char *key) {
        const std::string location = textOf(valueAt(scenario, owner), key);
        if (const QUrl url = urlOfLocation(location, scenarioFile);
            !location.empty() && url.isLocalFile() && !holds(location, "${"))
            files.push_back({kind, childPath(owner, key), url.toLocalFile()});
    };
    forEachOf(valueAt(scenario, "/ontology/imports"), "/ontology/imports",
              [&](const Json &, const Path &path) { add(LocalFile::Kind::Ontology, path, "location"); });
    add(LocalFile::Kind::Shapes, "/settings", "shapes");
    for (const auto &entry : member(scenario, "lookups").items()) {
        add(LocalFile::Kind::Table, childPath("/lookups", entry.key()), "location");
        add(LocalFile::Kind::Decisions, childPath("/lookups", entry.key()), "decisions");
    }
    return files;
}

std::string addressFromScenario(const std::string &address, const QString &scenarioFile)
{
    const QUrl url(toQt(address));
    if (!url.isLocalFile() || !url.host().isEmpty() || scenarioFile.isEmpty())
        return address;
    const QDir folder(spelledPath(QUrl::fromLocalFile(QFileInfo(scenarioFile).absolutePath())));
    QString way = folder.relativeFilePath(spelledPath(url));
    if (url.path().endsWith(u'/') && !way.endsWith(u'/'))
        way += u'/';
    // What stands before a colon would be taken for a scheme.
    if (way.section(u'/', 0, 0).contains(u':'))
        way.prepend("./");
    return way.toStdString() + queryAndFragmentOf(address);
}

void followMovedFile(Json &scenario, const QString &scenarioFile, const QString &missing, const QString &found)
{
    const QDir before = QFileInfo(QDir::cleanPath(missing)).dir();
    const QDir after = QFileInfo(found).dir();
    for (const LocalFile &file : localFilesOf(scenario, scenarioFile)) {
        const QString movedAlong = QDir::cleanPath(after.filePath(before.relativeFilePath(file.fileName)));
        if (file.fileName == missing)
            setFile(scenario, file, found, scenarioFile);
        else if (file.isMissing() && QFileInfo::exists(movedAlong))
            setFile(scenario, file, movedAlong, scenarioFile);
    }
}

} // namespace sowl
