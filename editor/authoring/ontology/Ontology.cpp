#include "editor/authoring/ontology/Ontology.h"

#include "crawler/access/Negotiation.h"
#include "editor/authoring/ontology/BundledVocabularies.h"
#include "editor/authoring/ontology/Imports.h"
#include "editor/authoring/ontology/OntologyCache.h"
#include "ontology/RdfReader.h"
#include "ontology/Utf8.h"
#include "ontology/jsonld/JsonLd.h"
#include "ontology/jsonld/Value.h"

#include <QFileInfo>
#include <QLocale>

namespace sowl {
namespace {

constexpr qint64 mostBytes = 64 << 20;

bool willDo(const OntologyCopy *kept, WantedCopy wanted)
{
    return kept && (wanted == WantedCopy::Kept || (wanted == WantedCopy::Recent && kept->isRecent()));
}

Result<WebAnswer> ask(const WebRequest &request, WantedCopy wanted, const std::atomic<bool> &stop)
{
    if (wanted == WantedCopy::Kept)
        return Error{Tr::tr("no copy of it is kept on this computer; open the scenario in the editor once")};
    return getFromWeb(request, stop);
}

/// The whole of a plain file, if it is no larger than an ontology may be.
Result<QByteArray> readOntologyFile(const QUrl &url)
{
    QFile file(url.toLocalFile());
    if (file.exists() && !QFileInfo(file).isFile())
        return Error{Tr::tr("it is not a file")};
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() > mostBytes)
        return largerThan(mostBytes);
    return file.read(file.size());
}

Result<WebAnswer> contextAt(const QUrl &url, WantedCopy wanted, const std::atomic<bool> &stop)
{
    if (url.isLocalFile()) {
        const Result<QByteArray> bytes = readOntologyFile(url);
        return bytes ? Result<WebAnswer>({url, *bytes}) : bytes.error();
    }
    // One address may give an ontology too, under another type.
    const QUrl key("context:" + url.toString(QUrl::RemoveUserInfo | QUrl::FullyEncoded));
    const std::shared_ptr<const OntologyCopy> kept = cachedOntology(key);
    if (willDo(kept.get(), wanted))
        return kept->answer;
    Result<WebAnswer> answer = ask({url, {"Accept: " + acceptedTypes(Wanted::Context)}, mostBytes}, wanted, stop);
    if (answer && jsonld::hasContext(answer->body.toStdString()))
        cacheOntology(key, *answer);
    else if (kept)
        return kept->answer;
    return answer;
}

/// Gets the contexts that the JSON-LD ontology at `importer` names, under the rules and in the cache of ontologies.
LoadContext contextLoaderFor(const QUrl &importer, WantedCopy wanted, const std::atomic<bool> &stop)
{
    return [importer, wanted, &stop](const std::string &address) -> Result<RemoteContext> {
        const QUrl url(toQt(address));
        if (const Failure refusal = checkImport(importer, url))
            return *refusal;
        const Result<WebAnswer> answer = contextAt(url, wanted, stop);
        const Result<std::string> text = answer ? decodeTextFile(answer->body) : answer.error();
        if (!text)
            return text.error();
        return RemoteContext{answer->url.toEncoded(QUrl::RemoveUserInfo).toStdString(),
                             std::make_shared<const std::string>(*text)};
    };
}

LoadedOntology parse(const QByteArray &bytes, const QUrl &base, const LoadContext &contexts, const QString &remark = {})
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
LoadedOntology readAnswer(const QUrl &url, const Result<WebAnswer> &answer, const OntologyCopy *kept,
                          const LoadContext &contexts)
{
    const WebAnswer *current = answer ? &*answer : nullptr;
    if (current && current->isUnchanged && kept)
        current = &kept->answer;
    LoadedOntology loaded = current ? parse(current->body, current->url, contexts) : answer.error();
    if (loaded)
        cacheOntology(url, *current);
    if (loaded || !kept)
        return loaded;
    return parse(kept->answer.body, kept->answer.url, contexts,
                 Tr::tr("the copy of %1 is used, since it cannot be loaded now: %2")
                     .arg(QLocale().toString(kept->confirmed.date(), QLocale::ShortFormat), loaded.error().message));
}

WebRequest requestFor(const QUrl &url, const OntologyCopy *kept)
{
    WebRequest request{url,
                       {"Accept: text/turtle, application/rdf+xml, application/n-triples;q=0.9, "
                        "application/trig;q=0.9, application/n-quads;q=0.9, application/owl+xml;q=0.8, "
                        "application/ld+json;q=0.7, */*;q=0.1"},
                       mostBytes};
    if (!kept)
        return request;
    request.longestSilence = std::chrono::seconds(5);
    if (!kept->answer.etag.isEmpty())
        request.headers.push_back("If-None-Match: " + kept->answer.etag.toStdString());
    else if (!kept->answer.lastModified.isEmpty())
        request.headers.push_back("If-Modified-Since: " + kept->answer.lastModified.toStdString());
    return request;
}

} // namespace

LoadedOntology loadOntology(const QUrl &url, WantedCopy wanted, const std::atomic<bool> &stop)
{
    const LoadContext contexts = contextLoaderFor(url, wanted, stop);
    if (url.isLocalFile()) {
        const Result<QByteArray> bytes = readOntologyFile(url);
        return bytes ? parse(*bytes, url, contexts) : bytes.error();
    }
    if (bundledVocabularyAt(url))
        return parse(bundledCopyOf(url), url, contexts);
    auto kept = cachedOntology(url);
    if (willDo(kept.get(), wanted)) {
        if (LoadedOntology loaded = parse(kept->answer.body, kept->answer.url, contexts))
            return loaded;
        kept.reset();
    }
    return readAnswer(url, ask(requestFor(url, kept.get()), wanted, stop), kept.get(), contexts);
}

QString titleOfOntology(const QUrl &url)
{
    return url.isLocalFile() ? url.toLocalFile() : url.toDisplayString();
}

} // namespace sowl
