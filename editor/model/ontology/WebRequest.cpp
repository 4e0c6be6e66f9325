#include "editor/model/ontology/WebRequest.h"

#include "crawler/base/Url.h"

#include <QNetworkAccessManager>
#include <QNetworkReply>

namespace sowl {
namespace {

Result<WebAnswer> answerOf(QNetworkReply &reply)
{
    constexpr int notModified = 304;
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    if (reply.error() == QNetworkReply::OperationCanceledError)
        return Error{Tr::tr("the server did not answer in time")};
    if (status >= 400)
        return Error{Tr::tr("the server answered with status %1").arg(status)};
    if (reply.error() != QNetworkReply::NoError)
        return Error{reply.errorString()};
    return WebAnswer{reply.url(), reply.readAll(), reply.rawHeader("ETag"), reply.rawHeader("Last-Modified"),
                     status == notModified};
}

} // namespace

bool mayRedirect(const QUrl &first, const QUrl &next)
{
    return isWebUrl(next) && (first.scheme() == u"http" || next.scheme() == u"https");
}

Error largerThan(qint64 mostBytes)
{
    return {Tr::tr("it is larger than %1 MB").arg(mostBytes >> 20)};
}

void getFromWeb(QNetworkAccessManager &network, QNetworkRequest request, qint64 mostBytes,
                const std::function<void(const Result<WebAnswer> &)> &done)
{
    if (!isWebUrl(request.url())) {
        QMetaObject::invokeMethod(
            &network, [done] { done(Error{Tr::tr("it is not an http or https address")}); }, Qt::QueuedConnection);
        return;
    }
    constexpr int mostRedirects = 10;
    request.setMaximumRedirectsAllowed(mostRedirects);
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::UserVerifiedRedirectPolicy);
    if (request.transferTimeout() == 0)
        request.setTransferTimeout();

    QNetworkReply *reply = network.get(request);
    const auto refusal = std::make_shared<Failure>();
    const auto refuse = [reply, refusal](const Error &error) {
        *refusal = error;
        reply->abort();
    };
    QObject::connect(reply, &QNetworkReply::redirected, reply, [reply, refuse, first = request.url()](const QUrl &to) {
        if (mayRedirect(first, to))
            emit reply->redirectAllowed();
        else
            refuse({Tr::tr("it redirects to the less safe address %1").arg(to.toDisplayString())});
    });
    QObject::connect(reply, &QNetworkReply::readyRead, reply, [reply, refuse, mostBytes] {
        if (reply->bytesAvailable() > mostBytes)
            refuse(largerThan(mostBytes));
    });
    QObject::connect(reply, &QNetworkReply::finished, &network, [reply, refusal, done] {
        reply->deleteLater();
        done(*refusal ? Result<WebAnswer>(**refusal) : answerOf(*reply));
    });
}

} // namespace sowl
