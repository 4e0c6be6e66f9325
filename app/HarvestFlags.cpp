#include "app/HarvestFlags.h"

#include "app/NumberFlags.h"
#include "crawler/base/Url.h"
#include "crawler/scenario/ExtractorLoading.h"
#include "ontology/Utf8.h"

#include <QDir>
#include <QUrl>

namespace sowl {
namespace {

std::vector<std::string> wordsOf(const QCommandLineParser &parser, const char *flag)
{
    std::vector<std::string> words;
    for (const QString &word : parser.values(flag).join(u' ').replace(u',', u' ').split(u' ', Qt::SkipEmptyParts))
        words.push_back(word.toStdString());
    return words;
}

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
    if (!file.open(QIODevice::ReadOnly))
        return Error{Error{file.errorString()}.in(fileName)};
    const Result<std::string> text = decodeTextFile(file.readAll());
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

} // namespace

void HarvestFlags::addTo(QCommandLineParser &parser)
{
    parser.addOptions({
        {"depth", Tr::tr("Follow links in the harvested data this many steps far, breadth first (default 0)."), "N"},
        {"follow", Tr::tr("The property to follow (default rdfs:seeAlso and owl:sameAs). May be repeated."),
         "PROPERTY"},
        {"from",
         Tr::tr("Harvest only these, with commas between: rdf, links, rdfa, microdata, jsonld, metadata, feed."),
         "LIST"},
        {"extractors", Tr::tr("Take the extractors from this file, and not from your settings."), "FILE"},
    });
}

void HarvestFlags::readExtractors(const QCommandLineParser &parser, CompileOptions &options)
{
    options.extractors = [file = parser.value("extractors")] { return loadExtractors(file); };
}

Failure HarvestFlags::read(const QCommandLineParser &parser, const QStringList &sources, CompileOptions &options)
{
    NumberFlags numbers(parser);
    options.mostHops = uint32_t(numbers.read("depth", 0, 1e6, 0));
    options.followedLinks = wordsOf(parser, "follow");
    from = wordsOf(parser, "from");
    readExtractors(parser, options);
    if (numbers.failure())
        return numbers.failure();
    if (parser.isSet("follow") && !parser.isSet("depth"))
        return Error{Tr::tr("--follow needs --depth N, to say how far")};
    for (const QString &source : sources) {
        // A file that exists is refused as one of the sources. One that does not would be a source next time.
        for (const char *flag : {"output", "changes", "report"}) {
            const QFileInfo file(parser.value(flag));
            const QString folder = QFileInfo(file.absolutePath()).canonicalFilePath() + u'/';
            if (parser.isSet(flag) && parser.value(flag) != u"-" && !file.exists() && QFileInfo(source).isDir()
                && folder.startsWith(QFileInfo(source).canonicalFilePath() + u'/'))
                return Error{Tr::tr("the next run would harvest %1 and the rest of the folder %2; write it elsewhere")
                                 .arg(file.filePath(), source)};
        }
        const bool isList = source.startsWith(u'@') && !QFileInfo::exists(source);
        if (Failure failure =
                isList ? addSourcesIn(source.mid(1), options.startUrls) : addSource(source, {}, options.startUrls))
            return failure;
    }
    return {};
}

} // namespace sowl
