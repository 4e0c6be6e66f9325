#include "editor/ontology/OntologyLoader.h"

#include "editor/ontology/OntologyCache.h"
#include "ontology/RdfReader.h"

#include <QFile>
#include <QFileInfo>
#include <QLocale>

namespace sowl {
namespace {

using Loaded = OntologyLoader::Loaded;

Loaded parse(const QByteArray &bytes, const QUrl &base, const QString &remark = {})
{
    const std::string address = base.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveFragment).toStdString();
    auto document = readRdf(bytes, address);
    if (!document)
        return document.error();
    Ontology ontology{Vocabulary(document->graph), std::move(document->prefixes)};
    ontology.space = ontology.vocabulary.mainNamespace();
    ontology.names = {address, ontology.space};
    ontology.remark = remark;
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

Loaded readFile(const QUrl &url)
{
    QFile file(url.toLocalFile());
    if (file.exists() && !QFileInfo(file).isFile())
        return Error{OntologyLoader::tr("it is not a file")};
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() > OntologyLoader::mostBytes)
        return largerThan(OntologyLoader::mostBytes);
    return parse(file.read(file.size()), url);
}

/// Only a sound ontology replaces the copy, so a host that now serves a page about itself does no harm.
Loaded readAnswer(const QUrl &url, const Result<WebAnswer> &answer, const OntologyCopy *kept)
{
    const WebAnswer *current = !answer ? nullptr : answer->isUnchanged && kept ? &kept->answer : &*answer;
    Loaded loaded = current ? parse(current->body, current->url) : answer.error();
    if (loaded)
        cacheOntology(url, *current);
    if (loaded || !kept)
        return loaded;
    return parse(kept->answer.body, kept->answer.url,
                 OntologyLoader::tr("the copy of %1 is used, since it cannot be loaded now: %2")
                     .arg(QLocale().toString(kept->confirmed.date(), QLocale::ShortFormat), loaded.error().message));
}

} // namespace

void OntologyLoader::load(const QUrl &url, Wish wish, const Done &done)
{
    m_readers.start([this, url, wish, done] {
        if (url.isLocalFile())
            return deliver(readFile(url), done);
        auto kept = cachedOntology(url);
        if (kept && kept->isRecent() && wish == Wish::RecentCopy) {
            if (const Loaded loaded = parse(kept->answer.body, kept->answer.url))
                return deliver(loaded, done);
            kept.reset();
        }
        QMetaObject::invokeMethod(
            this, [this, url, kept, done] { askHost(url, kept, done); }, Qt::QueuedConnection);
    });
}

void OntologyLoader::askHost(const QUrl &url, const std::shared_ptr<const OntologyCopy> &kept, const Done &done)
{
    QNetworkRequest request(url);
    request.setRawHeader("Accept", "text/turtle, application/rdf+xml, application/n-triples;q=0.9, "
                                   "application/trig;q=0.9, application/n-quads;q=0.9, application/owl+xml;q=0.8, "
                                   "*/*;q=0.1");
    if (kept) {
        constexpr int shortPatienceMs = 5000;
        request.setTransferTimeout(shortPatienceMs);
        if (!kept->answer.etag.isEmpty())
            request.setRawHeader("If-None-Match", kept->answer.etag);
        else if (!kept->answer.lastModified.isEmpty())
            request.setRawHeader("If-Modified-Since", kept->answer.lastModified);
    }
    getFromWeb(m_network, request, mostBytes, [this, url, kept, done](const Result<WebAnswer> &answer) {
        m_readers.start([this, url, kept, done, answer] { deliver(readAnswer(url, answer, kept.get()), done); });
    });
}

void OntologyLoader::deliver(const Loaded &loaded, const Done &done)
{
    QMetaObject::invokeMethod(
        this, [done, loaded] { done(loaded); }, Qt::QueuedConnection);
}

} // namespace sowl
