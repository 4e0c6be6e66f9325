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
    const WebAnswer *current = !answer ? nullptr : answer->isUnchanged && kept ? &kept->answer : &*answer;
    Loaded loaded = current ? parse(current->body, current->url, contexts) : answer.error();
    if (loaded)
        cacheOntology(url, *current);
    if (loaded || !kept)
        return loaded;
    return parse(kept->answer.body, kept->answer.url, contexts,
                 OntologyLoader::tr("the copy of %1 is used, since it cannot be loaded now: %2")
                     .arg(QLocale().toString(kept->confirmed.date(), QLocale::ShortFormat), loaded.error().message));
}

} // namespace

void OntologyLoader::load(const QUrl &url, Wish wish, const Done &done)
{
    m_readers.start([this, url, wish, done] {
        const LoadContext contexts = contextLoaderFor(url, wish, m_isEnding);
        if (url.isLocalFile()) {
            const Result<QByteArray> bytes = readOntologyFile(url);
            return deliver(bytes ? parse(*bytes, url, contexts) : bytes.error(), done);
        }
        auto kept = cachedOntology(url);
        if (kept && kept->isRecent() && wish == Wish::RecentCopy) {
            if (const Loaded loaded = parse(kept->answer.body, kept->answer.url, contexts))
                return deliver(loaded, done);
            kept.reset();
        }
        QMetaObject::invokeMethod(
            this, [this, url, wish, kept, done] { askHost(url, wish, kept, done); }, Qt::QueuedConnection);
    });
}

void OntologyLoader::askHost(const QUrl &url, Wish wish, const std::shared_ptr<const OntologyCopy> &kept,
                             const Done &done)
{
    QNetworkRequest request(url);
    request.setRawHeader("Accept", "text/turtle, application/rdf+xml, application/n-triples;q=0.9, "
                                   "application/trig;q=0.9, application/n-quads;q=0.9, application/owl+xml;q=0.8, "
                                   "application/ld+json;q=0.7, */*;q=0.1");
    if (kept) {
        constexpr int shortPatienceMs = 5000;
        request.setTransferTimeout(shortPatienceMs);
        if (!kept->answer.etag.isEmpty())
            request.setRawHeader("If-None-Match", kept->answer.etag);
        else if (!kept->answer.lastModified.isEmpty())
            request.setRawHeader("If-Modified-Since", kept->answer.lastModified);
    }
    getFromWeb(m_network, request, mostBytes, [this, url, wish, kept, done](const Result<WebAnswer> &answer) {
        m_readers.start([this, url, wish, kept, done, answer] {
            deliver(readAnswer(url, answer, kept.get(), contextLoaderFor(url, wish, m_isEnding)), done);
        });
    });
}

void OntologyLoader::deliver(const Loaded &loaded, const Done &done)
{
    QMetaObject::invokeMethod(
        this, [done, loaded] { done(loaded); }, Qt::QueuedConnection);
}

} // namespace sowl
