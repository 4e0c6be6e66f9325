#include "editor/model/ontology/Contexts.h"

#include "crawler/access/Negotiation.h"
#include "editor/model/ontology/Imports.h"
#include "editor/model/ontology/OntologyCache.h"
#include "ontology/Utf8.h"
#include "ontology/jsonld/Value.h"

#include <QFileInfo>

namespace sowl {
namespace {

Result<WebAnswer> contextAt(const QUrl &url, OntologyLoader::Wish wish, const std::atomic<bool> &stop)
{
    if (url.isLocalFile()) {
        const Result<QByteArray> bytes = readOntologyFile(url);
        return bytes ? Result<WebAnswer>({url, *bytes}) : bytes.error();
    }
    // One address may give an ontology too, under another type.
    const QUrl key("context:" + url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded));
    const std::shared_ptr<const OntologyCopy> kept = cachedOntology(key);
    if (kept && kept->isRecent() && wish == OntologyLoader::Wish::RecentCopy)
        return kept->answer;
    Result<WebAnswer> answer =
        getFromWeb({url, {"Accept: " + acceptedTypes(Wanted::Context)}, OntologyLoader::mostBytes}, stop);
    if (answer && jsonld::hasContext(answer->body.toStdString()))
        cacheOntology(key, *answer);
    else if (kept)
        return kept->answer;
    return answer;
}

} // namespace

LoadContext contextLoaderFor(const QUrl &importer, OntologyLoader::Wish wish, const std::atomic<bool> &stop)
{
    return [importer, wish, &stop](const std::string &address) -> Result<RemoteContext> {
        const QUrl url(toQt(address));
        if (const Failure refusal = checkImport(importer, url))
            return *refusal;
        const Result<WebAnswer> answer = contextAt(url, wish, stop);
        const Result<std::string> text = answer ? decodeTextFile(answer->body) : answer.error();
        if (!text)
            return text.error();
        return RemoteContext{answer->url.toEncoded(QUrl::RemoveUserInfo).toStdString(),
                             std::make_shared<const std::string>(*text)};
    };
}

Result<QByteArray> readOntologyFile(const QUrl &url)
{
    QFile file(url.toLocalFile());
    if (file.exists() && !QFileInfo(file).isFile())
        return Error{OntologyLoader::tr("it is not a file")};
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() > OntologyLoader::mostBytes)
        return largerThan(OntologyLoader::mostBytes);
    return file.read(file.size());
}

} // namespace sowl
