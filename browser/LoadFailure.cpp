#include "browser/LoadFailure.h"

#include "crawler/access/Loader.h"
#include "crawler/base/Reason.h"

#include <QWebEngineLoadingInfo>

namespace sowl {
namespace {

using enum Attempt::End;

/// From Chromium's `net_error_list.h`.
enum NetError {
    FileNotFound = -6,
    Timeout = -7,
    BlockedByClient = -20,
    ConnectionRefused = -102,
    NameNotResolved = -105,
    InternetDisconnected = -106,
    AddressUnreachable = -109,
    ConnectionTimeout = -118,
    ProxyConnectionFailed = -130,
    TooManyRedirects = -310,
    UnsafeRedirect = -311,
    EmptyResponse = -324,
    ContentDecodingFailed = -330,
    Http2ProtocolError = -337,
    InvalidCredentials = -338,
    ContentLengthMismatch = -354,
    IncompleteChunks = -355,
};

constexpr size_t mostRedirectsOfChromium = 20;

Error errorOfStatus(int status, bool hadCredentials)
{
    if (status == 401)
        return {hadCredentials
                    ? Tr::tr("HTTP status 401: the user and password were not accepted")
                    : Tr::tr("HTTP status 401: the server wants credentials (--user, for the start page's origin)"),
                0, reason::credentials};
    if (status == 407)
        return {Tr::tr("the proxy wants a user and password that it knows"), 0, reason::credentials};
    return {Tr::tr("HTTP status %1").arg(status), 0,
            status == 404 || status == 410 ? reason::notFound : reason::status};
}

} // namespace

LoadFailure LoadFailure::of(const QWebEngineLoadingInfo &load, bool hadCredentials)
{
    const QString text = load.errorString();
    if (load.errorDomain() == QWebEngineLoadingInfo::HttpStatusCodeDomain)
        return {errorOfStatus(load.errorCode(), hadCredentials), {Answered, load.errorCode()}, load.url()};
    if (load.errorDomain() == QWebEngineLoadingInfo::CertificateErrorDomain)
        return {{Tr::tr("the server's certificate is not trusted (--ca-file): %1").arg(text), 0, reason::network},
                {Permanent}};
    switch (load.errorCode()) {
    case FileNotFound: return {{text, 0, reason::notFound}, {Permanent}};
    case InvalidCredentials: return {errorOfStatus(401, hadCredentials), {Answered, 401}};
    case BlockedByClient: return {refusalOfPrivateAddress(), {Permanent}};
    case UnsafeRedirect:
        return {{Tr::tr("refused: a page from the network may not lead to a file"), 0, reason::refused}, {Permanent}};
    case TooManyRedirects: return {tooManyRedirects(mostRedirectsOfChromium), {Permanent}};
    case Timeout:
    case ConnectionTimeout: return {{text, 0, reason::timeout}, {TimedOut}};
    case ConnectionRefused:
    case NameNotResolved:
    case InternetDisconnected:
    case AddressUnreachable:
    case ProxyConnectionFailed: return {{text, 0, reason::network}, {Unreachable}};
    case EmptyResponse:
    case ContentDecodingFailed:
    case Http2ProtocolError:
    case ContentLengthMismatch:
    case IncompleteChunks: return {{text, 0, reason::network}, {Broken}};
    default:
        const bool isOfConnection = load.errorDomain() == QWebEngineLoadingInfo::ConnectionErrorDomain;
        return {{text, 0, load.url().isLocalFile() ? reason::unreadable : reason::network},
                {isOfConnection ? Broken : Permanent}};
    }
}

} // namespace sowl
