#include "browser/RequestWatch.h"

namespace sowl {
namespace {

QUrl keyOf(const QUrl &url)
{
    return url.adjusted(QUrl::RemoveFragment | QUrl::RemoveUserInfo);
}

} // namespace

bool RequestWatch::wasPostedTo(const QUrl &url) const
{
    return m_posted.contains(keyOf(url));
}

void RequestWatch::interceptRequest(QWebEngineUrlRequestInfo &request)
{
    const bool writes = request.requestMethod() != "GET" && request.requestMethod() != "HEAD";
    if (request.resourceType() == QWebEngineUrlRequestInfo::ResourceTypeMainFrame) {
        if (writes)
            m_posted.insert(keyOf(request.requestUrl()));
        else
            m_posted.remove(keyOf(request.requestUrl()));
    }
    if ((writes && request.requestUrl().host() == request.firstPartyUrl().host())
        || request.navigationType() == QWebEngineUrlRequestInfo::NavigationTypeFormSubmitted)
        emit wroteToSite();
}

} // namespace sowl
