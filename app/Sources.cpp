#include "app/Sources.h"

#include "crawler/base/Url.h"
#include "ontology/Utf8.h"

#include <QDir>
#include <QUrl>

namespace sowl {
namespace {

void addFiles(const QFileInfo &place, std::vector<std::string> &urls)
{
    if (!place.isDir())
        return urls.push_back(QUrl::fromLocalFile(place.absoluteFilePath()).toEncoded().toStdString());
    for (const QFileInfo &entry :
         QDir(place.filePath()).entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (!entry.isDir() || !entry.isSymLink())
            addFiles(entry, urls);
    }
}

Failure addSource(const QString &source, const QDir &folder, std::vector<std::string> &urls)
{
    if (folder.exists(source))
        addFiles(QFileInfo(folder, source), urls);
    else if (source.contains(u":/") && resolveUrl(source.toStdString()))
        urls.push_back(source.toStdString());
    else
        return Error{Tr::tr("\"%1\" is neither a file nor an address such as https://example.org/")
                         .arg(toQt(withoutCredentials(source.toStdString())))};
    return {};
}

Failure addSourcesIn(const QString &fileName, std::vector<std::string> &urls)
{
    QFile file(fileName);
    const Result<std::string> text =
        file.open(QIODevice::ReadOnly) ? decodeTextFile(file.readAll()) : Error{file.errorString()};
    if (!text)
        return Error{text.error().in(fileName)};
    int number = 0;
    for (const QString &line : toQt(*text).split(u'\n')) {
        ++number;
        const QString source = line.trimmed();
        if (source.isEmpty() || source.startsWith(u'#'))
            continue;
        if (const Failure failure = addSource(source, QFileInfo(fileName).dir(), urls))
            return Error{Error{failure->message, number}.in(fileName)};
    }
    return {};
}

/// A file that exists is refused as one of the sources. One that does not would be a source next time.
Failure checkOutside(const QString &name, const QString &source)
{
    const QFileInfo file(name);
    if (name.isEmpty() || name == u"-" || file.exists() || !QFileInfo(source).isDir())
        return {};
    const QString folder = QFileInfo(file.absolutePath()).canonicalFilePath() + u'/';
    if (!folder.startsWith(QFileInfo(source).canonicalFilePath() + u'/'))
        return {};
    return Error{
        Tr::tr("the next run would harvest %1 and the rest of the folder %2; write it elsewhere").arg(name, source)};
}

} // namespace

Failure readSources(Settings &settings)
{
    std::vector<std::string> &urls = settings.scenario.startUrls;
    for (const QString &source : settings.words) {
        for (const QString &name : {settings.output, settings.job.changesFile, settings.job.reportFile}) {
            if (Failure failure = checkOutside(name, source))
                return failure;
        }
        const bool isList = source.startsWith(u'@') && !QFileInfo::exists(source);
        if (isList)
            settings.inputs.addInput(source.mid(1), source);
        if (Failure failure = isList ? addSourcesIn(source.mid(1), urls) : addSource(source, {}, urls))
            return failure;
    }
    return {};
}

} // namespace sowl
