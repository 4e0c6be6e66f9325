#include "browser/StandIn.h"

#include "crawler/access/HttpOptions.h"
#include "crawler/base/Url.h"
#include "crawler/document/MediaType.h"

#include <QAction>
#include <QFile>
#include <QTemporaryDir>
#include <QUuid>
#include <QWebEngineDownloadRequest>
#include <QWebEngineHistory>
#include <QWebEngineLoadingInfo>
#include <QWebEngineProfile>

namespace sowl {
namespace {

QString htmlOfStandIn()
{
    QFile style(":/scripts/standIn.css");
    return QStringLiteral(
               R"(<!DOCTYPE html><html data-stand-in="%1"><meta http-equiv="Content-Security-Policy" )"
               R"(content="default-src 'none'; connect-src 'self'; style-src 'unsafe-inline'"><style>%2</style><body>)")
        .arg(standInToken(), style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString());
}

std::string addressOf(const QUrl &url)
{
    return url.toEncoded(QUrl::RemoveFragment).toStdString();
}

DownloadPtr contentOf(const QWebEngineDownloadRequest &download)
{
    QFile file(QDir(download.downloadDirectory()).filePath(download.downloadFileName()));
    if (download.state() != QWebEngineDownloadRequest::DownloadCompleted || !file.open(QIODevice::ReadOnly))
        return {};
    return std::make_shared<Download>(
        Download{addressOf(download.url()), download.mimeType().toStdString(), file.readAll().toStdString()});
}

} // namespace

const QString &standInToken()
{
    static const QString token = QUuid::createUuid().toString(QUuid::Id128);
    return token;
}

StandIns::StandIns(ScriptedPage &page) : QObject(&page), m_page(page)
{
    connect(page.profile(), &QWebEngineProfile::downloadRequested, this, [this](QWebEngineDownloadRequest *download) {
        // A download that is not accepted is cancelled.
        if (download->page() != &m_page)
            return;
        if (isWebUrl(download->url()))
            receive(download);
        standInFor(download->url());
    });
    connect(&page, &ScriptedPage::fileOfArchiveWanted, this, &StandIns::standInFor);
    connect(&page, &QWebEnginePage::loadingChanged, this, &StandIns::noteLoad);
    for (const int direction : {-1, 1}) {
        QAction *action = page.action(direction < 0 ? QWebEnginePage::Back : QWebEnginePage::Forward);
        disconnect(action, &QAction::triggered, &page, nullptr);
        connect(action, &QAction::triggered, this, [this, direction] { go(direction); });
    }
}

void StandIns::readAnswer(const TakeAnswer &done)
{
    if (m_download)
        m_reader = done;
    else if (m_answer)
        done(m_answer);
    else
        m_page.readCachedAnswer(addressOf(m_page.url()), done);
}

/// Chromium hands a download over only as a file.
void StandIns::receive(QWebEngineDownloadRequest *download)
{
    forgetAnswer();
    const auto folder = std::make_shared<QTemporaryDir>();
    if (!folder->isValid())
        return;
    m_download = download;
    download->setDownloadDirectory(folder->path());
    download->setDownloadFileName(QStringLiteral("document"));
    connect(download, &QWebEngineDownloadRequest::receivedBytesChanged, this, [download] {
        if (size_t(download->receivedBytes()) > Limits().bodyBytes)
            download->cancel();
    });
    connect(download, &QWebEngineDownloadRequest::isFinishedChanged, this, [this, download, folder] {
        const DownloadPtr content = contentOf(*download);
        folder->remove();
        if (download != m_download)
            return;
        m_download.clear();
        m_answer = content;
        if (const TakeAnswer reader = std::exchange(m_reader, {}))
            reader(content);
    });
    download->accept();
}

void StandIns::forgetAnswer()
{
    m_answer.reset();
    m_reader = {};
    if (const auto download = std::exchange(m_download, {}))
        download->cancel();
}

void StandIns::standInFor(const QUrl &url)
{
    if (!url.isLocalFile() && !isWebUrl(url))
        return;
    m_isComing = true;
    QMetaObject::invokeMethod(
        this, [this, url] { m_page.setHtml(htmlOfStandIn(), url); }, Qt::QueuedConnection);
}

void StandIns::noteLoad(const QWebEngineLoadingInfo &load)
{
    const int number = ++m_loads;
    if (load.status() == QWebEngineLoadingInfo::LoadStartedStatus) {
        m_isFresh = std::exchange(m_isComing, false);
        if (!m_isFresh)
            forgetAnswer();
        return;
    }
    if (load.isErrorPage())
        return;
    const bool hasLoaded = load.status() == QWebEngineLoadingInfo::LoadSucceededStatus;
    m_page.call("describeDocument", Json::array(), [self = QPointer(this), number, hasLoaded](const Json &answer) {
        if (self && self->m_loads == number)
            self->replaceUnlessWebPage(answer, hasLoaded);
    });
}

void StandIns::replaceUnlessWebPage(const Json &answer, bool hasLoaded)
{
    const QUrl url = m_page.url();
    // A server's sandbox keeps our scripts out too, which leaves only the address to go by.
    const bool isWebPage =
        answer.is_object()
            ? flagOf(answer, "isWebPage")
            : !hasLoaded || kindOf(mediaTypeOf({}, {}, url.toEncoded().toStdString())) == DocumentKind::Html;
    if (member(answer, "possibleData").is_string())
        return replaceIfData(textOf(answer, "possibleData"));
    if (isWebPage)
        return;
    // Few services let their JSON into a cache.
    if (member(answer, "json").is_string())
        m_answer = std::make_shared<Download>(Download{addressOf(url), textOf(answer, "type"), textOf(answer, "json")});
    replace(url);
}

/// The answer's own bytes decide, if the cache has them.
void StandIns::replaceIfData(const std::string &possibleData)
{
    const QUrl url = m_page.url();
    const auto decide = [self = QPointer(this), number = m_loads, url, possibleData](const DownloadPtr &answer) {
        const std::string &bytes = answer ? answer->body : possibleData;
        if (!self || self->m_loads != number || kindOf(mediaTypeOf(bytes, "text/html", {})) == DocumentKind::Html)
            return;
        self->m_answer = answer;
        self->replace(url);
    };
    m_page.readCachedAnswer(addressOf(url), decide);
}

void StandIns::replace(const QUrl &url)
{
    m_replaced.insert(m_page.history()->currentItem().url());
    standInFor(url);
}

/// Chromium's own view of a document stays in the history before ours, and is passed over.
void StandIns::go(int direction)
{
    QWebEngineHistory &history = *m_page.history();
    const auto isReplaced = [&](int index) {
        return index + 1 < history.count() && m_replaced.contains(history.itemAt(index).url())
               && history.itemAt(index + 1).url().scheme() == u"data";
    };
    int index = history.currentItemIndex() + direction;
    if (index >= 0 && isReplaced(index))
        index += direction;
    if (index >= 0 && index < history.count())
        history.goToItem(history.itemAt(index));
}

} // namespace sowl
