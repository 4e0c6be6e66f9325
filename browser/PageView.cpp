#include "browser/PageView.h"

#include "browser/StandIn.h"
#include "crawler/base/Url.h"

#include <QDropEvent>
#include <QMimeData>
#include <QPointer>
#include <QWebEngineLoadingInfo>
#include <QWebEngineProfile>
#include <QWebEngineUrlRequestInterceptor>

namespace sowl {
namespace {

/// Pages are read back from the cache, which is in memory and gives one document an eighth of its room.
constexpr int cacheBytes = 128 << 20;

QUrl keyOf(const QUrl &url)
{
    return url.adjusted(QUrl::RemoveFragment | QUrl::RemoveUserInfo);
}

} // namespace

/// Notes which of the page's requests write to a site. A page can have only one interceptor.
class PageView::RequestWatch : public QWebEngineUrlRequestInterceptor
{
public:
    explicit RequestWatch(PageView &view) : QWebEngineUrlRequestInterceptor(&view), m_view(view) {}

    void interceptRequest(QWebEngineUrlRequestInfo &request) override
    {
        const bool writes = request.requestMethod() != "GET" && request.requestMethod() != "HEAD";
        if (request.resourceType() == QWebEngineUrlRequestInfo::ResourceTypeMainFrame) {
            if (writes)
                m_view.m_posted.insert(keyOf(request.requestUrl()));
            else
                m_view.m_posted.remove(keyOf(request.requestUrl()));
        }
        if ((writes && request.requestUrl().host() == request.firstPartyUrl().host())
            || request.navigationType() == QWebEngineUrlRequestInfo::NavigationTypeFormSubmitted)
            emit m_view.wroteToSite();
    }

private:
    PageView &m_view;
};

PageView::PageView(QString droppable) : m_droppable(std::move(droppable))
{
    m_session.profile().setHttpCacheMaximumSize(cacheBytes);
    m_page = std::make_unique<ScriptedPage>(&m_session.profile());
    m_standIns = new StandIns(*m_page);
    m_page->setUrlRequestInterceptor(new RequestWatch(*this));
    setPage(m_page.get());

    connect(&m_page->bridge(), &Bridge::gestured, this, &PageView::takeGesture, Qt::QueuedConnection);
    const auto noteChange = [this](bool isNew) {
        if (isNew) {
            m_page->call("setPicking", {m_isPicking});
            m_page->call("setRecording", {m_isRecording});
        }
        m_page->call("storage", Json::array(), [self = QPointer(this)](const Json &answer) {
            if (self)
                self->noteStorage(answer);
        });
        emit documentChanged(isNew);
    };
    connect(&m_page->bridge(), &Bridge::changed, this, noteChange, Qt::QueuedConnection);
    connect(m_page.get(), &QWebEnginePage::loadingChanged, this, [this](const QWebEngineLoadingInfo &load) {
        if (load.status() == QWebEngineLoadingInfo::LoadFailedStatus && load.isErrorPage())
            emit loadFailed(load.errorString());
    });
}

PageView::~PageView()
{
    // The page's end changes the address, when those who listen may be half gone.
    blockSignals(true);
}

bool PageView::showsAnswerToForm() const
{
    return m_posted.contains(keyOf(url()));
}

void PageView::noteStorage(const Json &answer)
{
    const std::string origin = textOf(answer, "origin");
    if (!isWebUrl(origin))
        return;
    m_storage.erase(origin);
    for (const char *kind : {"localStorage", "sessionStorage"}) {
        if (!member(answer, kind).empty())
            m_storage[origin][kind] = member(answer, kind);
    }
}

const Json &PageView::storage()
{
    if (isWebUrl(url()))
        noteStorage(m_page->callAndWait("storage"));
    return m_storage;
}

void PageView::setPicking(bool on)
{
    if (std::exchange(m_isPicking, on) == on)
        return;
    m_page->call("setPicking", {on});
    if (on) {
        setRecording(false);
        setFocus();
    }
    emit pickingChanged(on);
}

void PageView::setRecording(bool on)
{
    if (std::exchange(m_isRecording, on) == on)
        return;
    m_page->call("setRecording", {on});
    if (on)
        setPicking(false);
    emit recordingChanged(on);
}

void PageView::takeGesture(const QString &gesture, const QString &detail)
{
    if (gesture == u"click")
        emit elementClicked();
    else if (gesture == u"add")
        emit elementAdded();
    else if (gesture == u"leaveOut")
        emit elementLeftOut();
    else if (gesture == u"menu")
        emit elementMenuRequested();
    else if (gesture == u"drag")
        emit elementDragged(detail);
    else if (gesture == u"mark")
        emit markClicked(detail);
    else if (gesture == u"record")
        emit eventRecorded(detail);
    else if (gesture == u"doubt")
        emit doubtRaised(detail);
    else if (gesture == u"pictureClick")
        emit pictureClicked(detail.toUInt());
    else if (gesture == u"link")
        emit linkClicked(detail);
    else if (gesture == u"escape")
        setPicking(false);
}

void PageView::enterEvent(QEnterEvent *event)
{
    // The keys that widen and narrow must reach the page that the pointer is on.
    if (m_isPicking)
        setFocus();
    QWebEngineView::enterEvent(event);
}

Json PageView::pointOf(const QDropEvent &event) const
{
    const QPointF point = event.position() / zoomFactor();
    return {point.x(), point.y()};
}

void PageView::dragEnterEvent(QDragEnterEvent *event)
{
    event->setAccepted(event->mimeData()->hasFormat(m_droppable));
}

void PageView::dragMoveEvent(QDragMoveEvent *event)
{
    m_page->call("pointAt", pointOf(*event));
    event->accept();
}

void PageView::dragLeaveEvent(QDragLeaveEvent *)
{
    m_page->call("showHover", Json::array({nullptr}));
}

void PageView::dropEvent(QDropEvent *event)
{
    m_page->call("pickAt", pointOf(*event));
    m_page->call("showHover", Json::array({nullptr}));
    event->acceptProposedAction();
    const auto report = [this, data = event->mimeData()->data(m_droppable)] { emit droppedOnElement(data); };
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}

} // namespace sowl
