#pragma once

#include "ontology/Result.h"

#include <QNetworkRequest>

class QNetworkAccessManager;

namespace sowl {

struct WebAnswer
{
    QUrl url; ///< After redirects.
    QByteArray body;
    QByteArray etag;
    QByteArray lastModified;
    bool isUnchanged = false; ///< Since the version that the request named; there is no body then.
};

/// Whether a request for `first` may be redirected to `next`: it stays on the web, and encrypted if it began so.
bool mayRedirect(const QUrl &first, const QUrl &next);
Error largerThan(qint64 mostBytes);

/// `done` is called from the event loop, unless `network` is gone by then.
void getFromWeb(QNetworkAccessManager &network, QNetworkRequest request, qint64 mostBytes,
                const std::function<void(const Result<WebAnswer> &)> &done);

} // namespace sowl
