#include "editor/model/ontology/OntologyLoader.h"

#include "editor/model/ontology/Contexts.h"
#include "editor/model/ontology/OntologyCache.h"
#include "ontology/RdfReader.h"

#include <QLocale>

namespace sowl {
namespace {

using Loaded = OntologyLoader::Loaded;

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

Loaded loadNow(const QUrl &url, OntologyLoader::Wish wish, const std::atomic<bool> &stop)
{
    const LoadContext contexts = contextLoaderFor(url, wish, stop);
    if (url.isLocalFile()) {
        const Result<QByteArray> bytes = readOntologyFile(url);
        return bytes ? parse(*bytes, url, contexts) : bytes.error();
    }
    auto kept = cachedOntology(url);
    if (kept && kept->isRecent() && wish == OntologyLoader::Wish::RecentCopy) {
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
