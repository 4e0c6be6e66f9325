#include "editor/model/page/OpenPage.h"

#include "browser/PageView.h"
#include "browser/StandIn.h"
#include "browser/scripts/Scripts.h"
#include "crawler/access/Loader.h"
#include "crawler/base/ArchiveAddress.h"
#include "crawler/base/Url.h"
#include "crawler/document/Packings.h"
#include "crawler/document/WorkbookType.h"
#include "crawler/plan/Walk.h"
#include "editor/authoring/scenario/Outline.h"
#include "editor/authoring/scenario/Tracing.h"
#include "editor/model/document/ScenarioDocument.h"
#include "editor/model/page/DocumentView.h"

#include <QEventLoop>
#include <QPointer>

namespace sowl {
namespace {

constexpr std::chrono::seconds longestWait{10};

std::string encodingOf(const Json &scenario)
{
    return textOf(member(scenario, "settings"), "encoding");
}

std::optional<HeaderRange> headerRowsOf(const ScenarioDocument &document)
{
    const Path holder = pageTemplateOf(document.scenario(), document.selectionOrStart());
    const std::vector<Template> &templates = document.compiled().plan->templates;
    return !holder.empty() && indexOfNode(holder) < templates.size() ? templates[indexOfNode(holder)].headerRows
                                                                     : std::nullopt;
}

HttpOptions httpOptionsOf(const ScenarioDocument &document, const WebSession &session, bool mayBeLarge)
{
    const auto plan = document.compiled().plan;
    HttpOptions options{.delay = {},
                        .timeout = std::chrono::seconds(mayBeLarge ? 120 : 30),
                        .attempts = 1,
                        .headers = plan->headers,
                        .cookies = session.cookies(),
                        .obeysRobots = false};
    for (const Visit &visit : extractStart(*plan).visits)
        options.headerOrigins.insert(originOf(visit.request.url));
    return options;
}

bool areAlike(const Download &one, const Download &other)
{
    return !other.failure && one.url == other.url && one.contentType == other.contentType && one.links == other.links
           && one.body == other.body;
}

Page emptyPage(const std::string &url)
{
    return {DocumentBuilder().finish(false), url, "UTF-8", false, DocumentKind::Other};
}

Result<Page> pageOf(const DownloadPtr &download, const std::string &encoding,
                    const std::optional<HeaderRange> &headerRows = {})
{
    const bool hasTree =
        kindOf(mediaTypeOf(download->body, download->contentType, download->url)) != DocumentKind::Other;
    Result<Page> page = hasTree ? Page::parse(download->body, download->contentType, download->url, encoding,
                                              Limits().nesting, nullptr, headerRows)
                                : Result<Page>(emptyPage(download->url));
    if (page)
        page->keep(download);
    return page;
}

/// A document that is no web page, ready to be shown.
struct ShownDocument
{
    std::shared_ptr<Snapshot> snapshot;
    std::string html;
    QString failure;
};

ShownDocument shownDocumentOf(const DownloadPtr &download, const std::string &encoding,
                              const std::optional<HeaderRange> &headerRows, int generation)
{
    Result<Page> page = download->failure ? Result<Page>(*download->failure) : pageOf(download, encoding, headerRows);
    if (page) {
        std::string html = htmlOfDocument(*page);
        return {std::make_shared<Snapshot>(Snapshot{generation, std::move(*page)}), std::move(html)};
    }
    const Error &error = page.error();
    const QString cause =
        error.line > 0 ? OpenPage::tr("line %1: %2").arg(error.line).arg(error.message) : error.message;
    Page empty = emptyPage(download->url);
    empty.keep(download);
    return {std::make_shared<Snapshot>(Snapshot{generation, std::move(empty)}),
            htmlOfFault(OpenPage::tr("This document cannot be read: %1").arg(cause)), cause};
}

void show(PageView &view, int generation, const std::string &html)
{
    const bool isDark = view.palette().color(QPalette::Base).lightness() < 128;
    view.scripted().call("showDocument", {generation, html, isDark});
}

} // namespace

bool usesBrowser(const CompiledScenario &scenario, const Path &templatePath)
{
    if (templatePath.empty())
        return false;
    const auto &templates = scenario.plan->templates;
    const size_t index = indexOfNode(templatePath);
    return eventThatOpens(scenario.json, templatePath)
           || (index < templates.size() && templates[index].engine == Engine::Browser);
}

OpenPage::Hold::~Hold()
{
    if (--m_page.m_holds == 0 && std::exchange(m_page.m_isSnapshotDue, false))
        m_page.noteDocumentChange(false);
}

OpenPage::OpenPage(PageView &view, const ScenarioDocument &document) : m_view(view), m_document(document)
{
    connect(&view, &PageView::documentChanged, this, &OpenPage::noteDocumentChange);
    connect(&view, &PageView::loadFailed, this, &OpenPage::forget);
    const auto followSettings = [this] {
        const auto range = [](const std::optional<HeaderRange> &rows) {
            return rows ? std::pair(rows->first, rows->last) : std::pair(1U, 0U);
        };
        const bool hasOtherHeader = m_isStandIn && range(m_headerRows) != range(headerRowsOf(m_document));
        if (m_download && (m_encoding != encodingOf(m_document.scenario()) || hasOtherHeader))
            parseDownload();
    };
    connect(&document, &ScenarioDocument::changed, this, followSettings);
    connect(&document, &ScenarioDocument::selectionChanged, this, followSettings);
    // The crawler may get another document, and that is the one to pick in.
    connect(&view, &PageView::pickingChanged, this, [this](bool isOn) {
        if (isOn && m_isStandIn && !m_waiter)
            whenDownloaded([](bool) {});
    });
}

OpenPage::~OpenPage() = default;

std::string OpenPage::address() const
{
    const QUrl url = m_view.url();
    return url.isLocalFile() || isWebUrl(url) ? url.toEncoded(QUrl::RemoveUserInfo).toStdString() : std::string();
}

void OpenPage::open(const std::string &address)
{
    const QUrl url(toQt(address));
    // Within one document nothing loads, so the trees stay.
    if (!url.hasFragment() || !url.matches(m_view.url(), QUrl::RemoveFragment)) {
        forget();
        m_isSnapshotDue = false; // The page that is being left would answer for the new address.
    }
    m_view.setUrl(url);
}

const std::optional<PageTree> &OpenPage::treeFor(const Path &templatePath) const
{
    return m_downloaded && !isRenderedFor(templatePath) ? m_downloaded : m_rendered;
}

bool OpenPage::isRenderedFor(const Path &templatePath) const
{
    const CompiledScenario &scenario = m_document.compiled();
    if (usesBrowser(scenario, templatePath))
        return true;
    const auto &templates = scenario.plan->templates;
    const size_t index = templatePath.empty() ? templates.size() : indexOfNode(templatePath);
    if (index >= templates.size() || templates[index].engine != Engine::Auto || !m_downloaded || !m_rendered
        || m_downloaded->document().elementsNamed("script").empty())
        return false;
    // A run will take the browser for records that only it finds.
    const Step *records = nullptr;
    forEachStep(templates[index].steps, [&](const Step &step) {
        const bool searches = !step.selector.isEmpty() && !std::holds_alternative<Paginate>(step.action);
        if (!records && searches && std::holds_alternative<OntoElem>(step.action))
            records = &step;
        return !searches;
    });
    return records && records->selector.select(m_downloaded->page(), {}).empty()
           && !records->selector.select(m_rendered->page(), {}).empty();
}

bool OpenPage::lacksTreeFor(const Path &templatePath) const
{
    return !m_download && !usesBrowser(m_document.compiled(), templatePath);
}

HttpOptions OpenPage::politeHttpOptions() const
{
    HttpOptions options = httpOptionsOf(m_document, m_view.session(), false);
    options.delay = HttpOptions().delay;
    options.obeysRobots = true;
    options.encoding = encodingOf(m_document.scenario());
    return options;
}

void OpenPage::forget()
{
    m_snapshot.reset();
    m_takenSnapshots = ++m_askedSnapshots; // One that is on its way is of the page before.
    m_isStandIn = false;
    begin({});
    publish();
}

void OpenPage::noteDocumentChange(bool isNew)
{
    if (isNew)
        forget();
    // A page that never rests must not outrun the reading of its snapshots.
    if (m_holds > 0 || m_takenSnapshots != m_askedSnapshots) {
        m_isSnapshotDue = true;
        return;
    }
    askForSnapshot();
}

struct OpenPage::Answer
{
    bool isUnchanged = false;
    bool isStandIn = false;
    std::shared_ptr<Snapshot> snapshot;
    std::shared_ptr<Page> downloaded; ///< The one that `aligned` has.
    std::optional<PageTree> aligned;
};

void OpenPage::askForSnapshot()
{
    m_isSnapshotDue = false;
    const std::string known = m_snapshot && m_askedSnapshots == m_takenSnapshots
                                  ? m_snapshot->documentId + ' ' + std::to_string(m_snapshot->generation)
                                  : "";
    m_view.scripted().callForText(
        "watchedSnapshot", Json::array({known}),
        [self = QPointer(this), number = ++m_askedSnapshots](const QString &text) {
            if (!self || number != self->m_askedSnapshots)
                return;
            // The window's thread may replace a page's indexes, so this one aligns with a copy of the tree.
            const auto read = [text, downloaded = self->m_parsed,
                               tree = self->m_parsed ? std::make_shared<Document>(self->m_parsed->document())
                                                     : nullptr](const std::atomic<bool> &) {
                const Json json = parseAnswer(text);
                Answer answer{flagOf(json, "isUnchanged"), flagOf(json, "isStandIn"), nullptr, downloaded};
                if (auto snapshot = Snapshot::read(json))
                    answer.snapshot = std::make_shared<Snapshot>(std::move(*snapshot));
                if (answer.snapshot && tree)
                    answer.aligned.emplace(answer.snapshot, downloaded,
                                           Alignment(answer.snapshot->page.document(), *tree));
                return answer;
            };
            self->m_snapshotReaders.start(read, [self, number](const Answer &answer) {
                if (number != self->m_askedSnapshots)
                    return;
                self->m_takenSnapshots = number;
                self->takeSnapshot(answer);
                emit self->snapshotTaken();
                if (self->m_isSnapshotDue && self->m_holds == 0)
                    QTimer::singleShot(0, self, [self] { self->noteDocumentChange(false); });
            });
        });
}

void OpenPage::takeSnapshot(const Answer &answer)
{
    if (answer.isUnchanged)
        return;
    if (answer.isStandIn) {
        if (!std::exchange(m_isStandIn, true)) {
            show(m_view, 0, htmlOfRemark(tr("Reading the document…")));
            begin(m_view.url().toEncoded(QUrl::RemoveFragment).toStdString());
        }
        return;
    }
    if (!answer.snapshot || address().empty())
        return forget();
    m_snapshot = answer.snapshot;
    if (const std::string url(withoutFragment(m_snapshot->page.url())); url != m_url)
        begin(url);
    publish(answer.downloaded == m_parsed ? answer.aligned : std::nullopt);
}

void OpenPage::begin(const std::string &url)
{
    cancelDownload();
    m_cacheDeadline.stop();
    m_url = url;
    m_asking = Asking::NotYet;
    m_isReady = false;
    m_download.reset();
    m_parsed.reset();
    m_downloadFailure.clear();
    m_shown = {};
    ++m_readings;
    const auto take = [this, number = ++m_documents](const DownloadPtr &answer) {
        if (number == m_documents)
            takeFirstAnswer(answer);
    };
    if (url.empty())
        return;

    const bool isRevisited = m_isStandIn && m_view.standIns().isRevisited();
    const bool isPosted = m_view.showsAnswerToForm();
    if (isPosted)
        m_asking = Asking::Done;
    if (isFileUrl(url) || ArchiveAddress::of(url) || (isRevisited && !isPosted)) {
        request();
    } else if (m_isStandIn && !isRevisited) {
        m_view.standIns().readAnswer(take);
    } else if (isPosted) {
        takeFirstAnswer({});
    } else {
        m_cacheDeadline.start();
        m_view.scripted().readCachedAnswer(url, take);
    }
}

void OpenPage::takeFirstAnswer(const DownloadPtr &answer)
{
    m_cacheDeadline.stop();
    if (m_download)
        return;
    // Only the crawler's loader unpacks.
    if (answer && m_asking == Asking::NotYet && packingOf(answer->body) != Packing::None
        && workbookTypeOf(answer->body).empty())
        return request();
    m_download = answer;
    if (!answer && m_view.showsAnswerToForm())
        m_download = std::make_shared<Download>(
            Download{.url = m_url, .failure = Error{tr("it is the answer to a form, which is not sent again")}});
    if (m_download)
        return parseDownload();
    if (m_isStandIn)
        show(m_view, 0, htmlOfRemark(tr("The browser kept no copy of this document. Press Pick to request it again.")));
    m_isReady = true;
    publish();
}

void OpenPage::whenDownloaded(Waiter then)
{
    if (!m_rendered || withoutFragment(address()) != m_url)
        refreshNow();
    endWait(false);
    if (m_url.empty() || (m_asking == Asking::Done && m_isReady))
        return then(true);
    m_waiter = std::move(then);
    emit waitingChanged(true);
    if (m_asking == Asking::NotYet)
        request();
}

void OpenPage::cancelDownload()
{
    ++m_requests;
    m_loader.reset();
    if (m_asking == Asking::Waiting)
        m_asking = Asking::NotYet;
    endWait(false);
}

void OpenPage::endWait(bool hasCome)
{
    if (!m_waiter)
        return;
    const auto resume = [this, then = std::exchange(m_waiter, {}), hasCome, number = m_documents] {
        then(hasCome && number == m_documents);
    };
    QMetaObject::invokeMethod(this, resume, Qt::QueuedConnection);
    emit waitingChanged(false);
}

void OpenPage::request()
{
    m_asking = Asking::Waiting;
    m_loader = std::make_unique<Loader>(httpOptionsOf(m_document, m_view.session(), m_isStandIn));
    m_loader->load({m_url}, [this, number = ++m_requests](const DownloadPtr &loaded) {
        const auto arrive = [this, number, loaded] {
            if (number == m_requests)
                takeDownload(loaded);
        };
        QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
    });
}

void OpenPage::takeDownload(const DownloadPtr &download)
{
    m_asking = Asking::Done;
    if (m_isReady && m_download && areAlike(*m_download, *download))
        return endWait(true);
    m_download = download;
    parseDownload();
}

void OpenPage::parseDownload()
{
    m_encoding = encodingOf(m_document.scenario());
    m_headerRows = headerRowsOf(m_document);
    m_parsed.reset();
    m_isReady = !m_isStandIn;
    if (m_isStandIn)
        return readDocument();
    m_downloadFailure = m_download->failure.value_or(Error()).message;
    if (m_downloadFailure.isEmpty()) {
        if (auto page = pageOf(m_download, m_encoding))
            m_parsed = std::make_shared<Page>(std::move(*page));
        else
            m_downloadFailure = page.error().message;
    }
    publish();
}

void OpenPage::readDocument()
{
    m_readers.start(
        [this, download = m_download, encoding = m_encoding, headerRows = m_headerRows, number = ++m_readings] {
            const auto arrive = [this, number, reading = shownDocumentOf(download, encoding, headerRows, number)] {
                if (number != m_readings)
                    return;
                // What looks the same is left alone, with the element that was picked in it.
                if (const Digest looks = digestOf(reading.html); std::exchange(m_shown, looks) == looks)
                    reading.snapshot->generation = m_snapshot->generation;
                else
                    show(m_view, number, reading.html);
                m_snapshot = reading.snapshot;
                m_downloadFailure = reading.failure;
                m_isReady = true;
                publish();
            };
            QMetaObject::invokeMethod(this, arrive, Qt::QueuedConnection);
        });
}

void OpenPage::publish(const std::optional<PageTree> &aligned)
{
    m_rendered.reset();
    m_downloaded.reset();
    if (m_snapshot && m_isReady) {
        m_rendered.emplace(m_snapshot);
        if (m_isStandIn && !m_download->failure)
            m_downloaded = m_rendered;
        else if (aligned)
            m_downloaded = aligned;
        else if (m_parsed)
            m_downloaded.emplace(m_snapshot, m_parsed, Alignment(m_snapshot->page.document(), m_parsed->document()));
    }
    emit changed();
    if (m_isReady && m_asking == Asking::Done)
        endWait(true);
}

void OpenPage::refreshNow()
{
    askForSnapshot();
    QEventLoop loop;
    connect(this, &OpenPage::changed, &loop, &QEventLoop::quit);
    connect(this, &OpenPage::snapshotTaken, &loop, &QEventLoop::quit);
    // A page that hangs never answers.
    Delay deadline(longestWait, [this] { forget(); });
    deadline.start();
    while (m_takenSnapshots != m_askedSnapshots && waitIn(loop)) {
    }
    deadline.stop();
    while (m_snapshot && !m_isReady && waitIn(loop)) {
    }
}

} // namespace sowl
