#include "editor/ontology/OntologyLoader.h"

#include "ontology/RdfReader.h"

#include <QFile>
#include <QNetworkReply>

namespace sowl {
namespace {

Error tooLarge()
{
    return {OntologyLoader::tr("it is larger than %1 MB").arg(OntologyLoader::mostBytes >> 20)};
}

Result<QByteArray> contentOf(const QString &fileName)
{
    QFile file(fileName);
    if (!file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    if (file.size() > OntologyLoader::mostBytes)
        return tooLarge();
    return file.read(file.size());
}

OntologyLoader::Loaded parse(const Result<QByteArray> &bytes, const QUrl &base)
{
    if (!bytes)
        return bytes.error();
    auto document = readRdf(*bytes, base.toEncoded(QUrl::RemoveUserInfo | QUrl::RemoveFragment).toStdString());
    if (!document)
        return document.error();
    return std::make_shared<const Ontology>(Ontology{Vocabulary(document->graph), std::move(document->prefixes)});
}

} // namespace

void OntologyLoader::load(const QUrl &url, const std::function<void(const Loaded &)> &done)
{
    if (url.isLocalFile())
        return read(
            url, [url] { return contentOf(url.toLocalFile()); }, done);
    QNetworkRequest request(url);
    request.setRawHeader("Accept", "text/turtle, application/rdf+xml, application/n-triples;q=0.9, "
                                   "application/trig;q=0.9, application/n-quads;q=0.9, */*;q=0.1");
    request.setTransferTimeout();
    QNetworkReply *reply = m_network.get(request);
    connect(reply, &QNetworkReply::readyRead, this, [reply] {
        if (reply->bytesAvailable() > mostBytes) {
            reply->setProperty("isTooLarge", true);
            reply->abort();
        }
    });
    connect(reply, &QNetworkReply::finished, this, [this, reply, done] {
        reply->deleteLater();
        if (reply->property("isTooLarge").toBool())
            done(tooLarge());
        else if (reply->error() != QNetworkReply::NoError)
            done(Error{reply->errorString()});
        else
            read(
                reply->url(), [bytes = reply->readAll()] { return bytes; }, done);
    });
}

void OntologyLoader::read(const QUrl &base, std::function<Result<QByteArray>()> getBytes,
                          const std::function<void(const Loaded &)> &done)
{
    m_readers.start([this, base, getBytes = std::move(getBytes), done] {
        const Loaded loaded = parse(getBytes(), base);
        QMetaObject::invokeMethod(
            this, [done, loaded] { done(loaded); }, Qt::QueuedConnection);
    });
}

} // namespace sowl
