#include "browser/PageView.h"

#include "browser/Bridge.h"
#include "browser/StandIn.h"

#include <QDropEvent>
#include <QMimeData>
#include <QWebEngineLoadingInfo>
#include <QWebEngineProfile>

namespace sowl {
namespace {

/// Pages are read back from the cache, which is in memory and gives one document an eighth of its room.
constexpr int cacheBytes = 128 << 20;

QWebEngineProfile *withLargeCache(QWebEngineProfile &profile)
{
    profile.setHttpCacheMaximumSize(cacheBytes);
    return &profile;
}

} // namespace

PageView::PageView(QString droppable, QWidget *parent)
    : QWebEngineView(parent), m_droppable(std::move(droppable)),
      m_page(std::make_unique<ScriptedPage>(withLargeCache(m_session.profile()), nullptr)),
      m_standIns(new StandIns(*m_page))
{
    m_page->setUrlRequestInterceptor(&m_requests);
    setPage(m_page.get());

    connect(&m_page->bridge(), &Bridge::gestured, this, &PageView::takeGesture, Qt::QueuedConnection);
    const auto noteChange = [this](bool isNew) {
        if (isNew) {
            m_page->call("setPicking", {m_isPicking});
            m_page->call("setRecording", {m_isRecording});
        }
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
