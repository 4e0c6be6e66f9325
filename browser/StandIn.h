#pragma once

#include "browser/ScriptedPage.h"

#include <QPointer>
#include <QSet>
#include <QUrl>

class QWebEngineDownloadRequest;
class QWebEngineLoadingInfo;

namespace sowl {

/// The secret by which our scripts know our page from one that only claims to be.
const QString &standInToken();

/// A document that is no web page is never left to Chromium, which would save it or show it its own way. An empty page
/// of ours stands in for it, at its address and in its place in the history, for `scripts/standIn.js` to fill.
class StandIns : public QObject
{
public:
    explicit StandIns(ScriptedPage &page);

    /// Whether the stand-in came by Back, Forward or Reload, so that the browser did not request its document.
    bool isRevisited() const { return !m_isFresh; }
    /// Gives what the browser got for the document of a stand-in that is not revisited.
    void readAnswer(const TakeAnswer &done);

private:
    void receive(QWebEngineDownloadRequest *download);
    void standInFor(const QUrl &url);
    void noteLoad(const QWebEngineLoadingInfo &load);
    void replaceUnlessWebPage(const Json &answer, bool hasLoaded);
    void replaceIfData(const std::string &possibleData);
    void replace(const QUrl &url);
    void forgetAnswer();
    void go(int direction);

    ScriptedPage &m_page;
    int m_loads = 0;
    QSet<QUrl> m_replaced;
    bool m_isComing = false; ///< The next load is that of a stand-in.
    bool m_isFresh = false;
    DownloadPtr m_answer;
    QPointer<QWebEngineDownloadRequest> m_download; ///< While it goes on.
    TakeAnswer m_reader;                            ///< Waits for it.
};

} // namespace sowl
