#pragma once

#include "ontology/Result.h"

#include <QUrl>

#include <atomic>
#include <chrono>
#include <vector>

namespace sowl {

struct WebRequest
{
    QUrl url;
    std::vector<std::string> headers;
    qint64 mostBytes = 0;
    std::chrono::seconds longestSilence{30};
};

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

/// It waits, so it is not for the GUI thread; `stop` ends that.
Result<WebAnswer> getFromWeb(const WebRequest &request, const std::atomic<bool> &stop);

} // namespace sowl
