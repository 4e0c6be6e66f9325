#pragma once

#include "crawler/base/Digest.h"
#include "crawler/base/Download.h"
#include "editor/authoring/scenario/PageTree.h"
#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/common/Delay.h"

#include <QObject>
#include <QThreadPool>

namespace sowl {

class Loader;
class PageView;
class ScenarioDocument;
struct CompiledScenario;
struct HttpOptions;

/// The page in the browser, both as it is rendered and as the crawler downloads it. A document that is no web page is
/// shown as the crawler reads it, so its two trees are one.
///
/// A request may have an effect, so opening a page makes none beside the browser's. The bytes that the browser got
/// stand for the download until `whenDownloaded` asks for it.
class OpenPage : public QObject
{
    Q_OBJECT

public:
    /// While one lives, no new snapshot is taken, so node ids keep their meaning.
    class Hold
    {
    public:
        explicit Hold(OpenPage &page) : m_page(page) { ++m_page.m_holds; }
        ~Hold();
        Q_DISABLE_COPY_MOVE(Hold)

    private:
        OpenPage &m_page;
    };

    OpenPage(PageView &view, const ScenarioDocument &document);
    ~OpenPage() override;

    PageView &view() const { return m_view; }
    /// Without credentials; empty when no page is open.
    std::string address() const;
    void open(const std::string &address);

    // These are empty until the page has loaded.
    const std::optional<PageTree> &rendered() const { return m_rendered; }
    const std::optional<PageTree> &downloaded() const { return m_downloaded; }
    /// What the crawl of a template will see, by its engine.
    const std::optional<PageTree> &treeFor(const Path &templatePath) const;
    bool isRenderedFor(const Path &templatePath) const;
    /// What the crawler gets at this address, or what the browser got; null if neither is known.
    DownloadPtr download() const { return m_download; }
    /// Why the crawler cannot get this page.
    const QString &downloadFailure() const { return m_downloadFailure; }
    /// Whether it is unknown so far what the crawl of a template will see.
    bool lacksTreeFor(const Path &templatePath) const;

    /// With the browser's cookies and the scenario's headers, for pages that the user has not opened herself.
    HttpOptions politeHttpOptions() const;

    /// Takes a snapshot, and waits for it.
    void refreshNow();

    using Waiter = std::function<void(bool hasCome)>;
    /// Requests the page as the crawler does, unless that was done or the page is the answer to a form. `then` runs
    /// at once or from the event loop. It gets false after Cancel, on another page, and once a later call takes its
    /// place.
    void whenDownloaded(Waiter then);
    void cancelDownload();

signals:
    void changed();
    void snapshotTaken();
    void waitingChanged(bool isWaiting);

private:
    struct Answer;

    void forget();
    void noteDocumentChange(bool isNew);
    void askForSnapshot();
    void takeSnapshot(const Answer &answer);
    void begin(const std::string &url);
    void takeFirstAnswer(const DownloadPtr &answer);
    void request();
    void takeDownload(const DownloadPtr &download);
    void parseDownload();
    void readDocument();
    /// `aligned` is the downloaded tree, if that was made already.
    void publish(const std::optional<PageTree> &aligned = {});
    void endWait(bool hasCome);

    PageView &m_view;
    const ScenarioDocument &m_document;
    std::shared_ptr<Snapshot> m_snapshot;
    std::string m_url; ///< That of the download.
    std::string m_encoding;
    std::optional<HeaderRange> m_headerRows;
    DownloadPtr m_download;
    std::shared_ptr<Page> m_parsed;
    QString m_downloadFailure;
    std::optional<PageTree> m_rendered;
    std::optional<PageTree> m_downloaded;
    enum class Asking { NotYet, Waiting, Done } m_asking = Asking::NotYet;
    int m_documents = 0;    ///< Answers count only for the last one.
    int m_requests = 0;     ///< Likewise.
    bool m_isReady = false; ///< What can be had at once of the download is there.
    Delay m_cacheDeadline{std::chrono::seconds(3), [this] { takeFirstAnswer({}); }};
    Waiter m_waiter;
    int m_holds = 0;
    bool m_isSnapshotDue = false;
    bool m_isStandIn = false; ///< The browser shows a page of ours in the document's place.
    Digest m_shown;           ///< Of what it shows.
    int m_readings = 0;       ///< Only the last one is shown.
    int m_askedSnapshots = 0; ///< Only the last one is taken.
    int m_takenSnapshots = 0;
    BackgroundJobs m_snapshotReaders;
    QThreadPool m_readers;
    std::unique_ptr<Loader> m_loader; ///< Last, so that its thread ends first.
};

bool usesBrowser(const CompiledScenario &scenario, const Path &templatePath);

} // namespace sowl
