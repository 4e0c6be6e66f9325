#include "editor/model/ontology/OntologyLoader.h"

#include "crawler/access/Negotiation.h"
#include "editor/model/ontology/Imports.h"
#include "editor/model/ontology/OntologyCache.h"
#include "ontology/RdfReader.h"
#include "ontology/Utf8.h"
#include "ontology/jsonld/JsonLd.h"
#include "ontology/jsonld/Value.h"

#include <QFileInfo>
#include <QLocale>

namespace sowl {
namespace {

using Loaded = OntologyLoader::Loaded;
using Wish = OntologyLoader::Wish;

/// The whole of a plain file, if it is no larger than an ontology may be.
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

Result<WebAnswer> contextAt(const QUrl &url, Wish wish, const std::atomic<bool> &stop)
{
    if (url.isLocalFile()) {
        const Result<QByteArray> bytes = readOntologyFile(url);
        return bytes ? Result<WebAnswer>({url, *bytes}) : bytes.error();
    }
    // One address may give an ontology too, under another type.
    const QUrl key("context:" + url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded));
    const std::shared_ptr<const OntologyCopy> kept = cachedOntology(key);
    if (kept && kept->isRecent() && wish == Wish::RecentCopy)
        return kept->answer;
    Result<WebAnswer> answer =
        getFromWeb({url, {"Accept: " + acceptedTypes(Wanted::Context)}, OntologyLoader::mostBytes}, stop);
    if (answer && jsonld::hasContext(answer->body.toStdString()))
        cacheOntology(key, *answer);
    else if (kept)
        return kept->answer;
    return answer;
}

/// Gets the contexts that the JSON-LD ontology at `importer` names, under the rules and in the cache of ontologies.
LoadContext contextLoaderFor(const QUrl &importer, Wish wish, const std::atomic<bool> &stop)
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

Loaded parse(const QByteArray &bytes, const QUrl &base, const LoadContext &contexts, const QString &remark = {})
{
    const std::string address = base.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveFragment).toStdString();
    auto document = readRdf(bytes, address, contexts);
    if (!document)
        return document.error();
    Ontology ontology{Vocabulary(document->graph), std::move(document->prefixes)};
    ontology.space = ontology.vocabulary.mainNamespace();
    ontology.names = {address, ontology.space};
    ontology.remark = remark;
    ontology.warnings = std::move(document->warnings);
    // Statements about an ontology without a name have a blank subject, which a vocabulary leaves out.
    const std::string imports = owl("imports");
    document->graph.forEach([&](const Triple &triple) {
        if (triple.predicate == imports && triple.object.isIri())
            ontology.imports.insert(triple.object.text);
    });
    if (const Definition *header = ontology.vocabulary.find(ontology.vocabulary.ontologyIri())) {
        ontology.names.insert(header->iri);
        ontology.names.insert(header->versions.begin(), header->versions.end());
    }
    return std::make_shared<const Ontology>(std::move(ontology));
}

/// Only a sound ontology replaces the copy, so a host that now serves a page about itself does no harm.
Loaded readAnswer(const QUrl &url, const Result<WebAnswer> &answer, const OntologyCopy *kept,
                  const LoadContext &contexts)
{
    const WebAnswer *current = answer ? &*answer : nullptr;
    if (current && current->isUnchanged && kept)
        current = &kept->answer;
    Loaded loaded = current ? parse(current->body, current->url, contexts) : answer.error();
    if (loaded)
        cacheOntology(url, *current);
    if (loaded || !kept)
        return loaded;
    return parse(kept->answer.body, kept->answer.url, contexts,
                 OntologyLoader::tr("the copy of %1 is used, since it cannot be loaded now: %2")
                     .arg(QLocale().toString(kept->confirmed.date(), QLocale::ShortFormat), loaded.error().message));
}

WebRequest requestFor(const QUrl &url, const OntologyCopy *kept)
{
    WebRequest request{url,
                       {"Accept: text/turtle, application/rdf+xml, application/n-triples;q=0.9, "
                        "application/trig;q=0.9, application/n-quads;q=0.9, application/owl+xml;q=0.8, "
                        "application/ld+json;q=0.7, */*;q=0.1"},
                       OntologyLoader::mostBytes};
    if (!kept)
        return request;
    request.longestSilence = std::chrono::seconds(5);
    if (!kept->answer.etag.isEmpty())
        request.headers.push_back("If-None-Match: " + kept->answer.etag.toStdString());
    else if (!kept->answer.lastModified.isEmpty())
        request.headers.push_back("If-Modified-Since: " + kept->answer.lastModified.toStdString());
    return request;
}

Loaded loadNow(const QUrl &url, Wish wish, const std::atomic<bool> &stop)
{
    const LoadContext contexts = contextLoaderFor(url, wish, stop);
    if (url.isLocalFile()) {
        const Result<QByteArray> bytes = readOntologyFile(url);
        return bytes ? parse(*bytes, url, contexts) : bytes.error();
    }
    auto kept = cachedOntology(url);
    if (kept && kept->isRecent() && wish == Wish::RecentCopy) {
        if (Loaded loaded = parse(kept->answer.body, kept->answer.url, contexts))
            return loaded;
        kept.reset();
    }
    return readAnswer(url, getFromWeb(requestFor(url, kept.get()), stop), kept.get(), contexts);
}

} // namespace

void OntologyLoader::load(const QUrl &url, Wish wish, const Done &done)
{
    m_jobs.start(std::bind_front(loadNow, url, wish), done);
}

} // namespace sowl
