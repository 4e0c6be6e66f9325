#pragma once

#include "browser/ScriptedPage.h"
#include "browser/WebSession.h"

#include <QSet>
#include <QWebEngineView>

namespace sowl {

class StandIns;

/// The embedded browser. Its signals come from the event loop, so their receivers may wait for the page.
class PageView : public QWebEngineView
{
    Q_OBJECT

public:
    /// `droppable` is the media type of what may be dropped on an element.
    explicit PageView(QString droppable);
    ~PageView() override;

    ScriptedPage &scripted() const { return *m_page; }
    WebSession &session() { return m_session; }
    StandIns &standIns() const { return *m_standIns; }
    bool showsAnswerToForm() const;
    /// By origin, what the pages that were open have put into `localStorage` and `sessionStorage`. It waits for the
    /// open page.
    const Json &storage();

    bool isPicking() const { return m_isPicking; }
    void setPicking(bool on);
    bool isRecording() const { return m_isRecording; }
    /// It and picking exclude each other.
    void setRecording(bool on);

signals:
    void documentChanged(bool isNew);
    void loadFailed(const QString &cause);
    /// By a form or by a script.
    void wroteToSite();
    void pickingChanged(bool on);
    void recordingChanged(bool on);
    /// As `scripts/recorder.js` describes it.
    void eventRecorded(const QString &json);

    // The script remembers the picked element.
    void elementClicked();
    void elementAdded();
    void elementLeftOut();
    void elementMenuRequested();
    void elementDragged(const QString &description);
    void droppedOnElement(const QByteArray &data);

    void markClicked(const QString &step);

    /// The page uses what this browser may lack, as `scripts/doubts.js` names it.
    void doubtRaised(const QString &kind);
    // In a picture of the crawler's rendering.
    void pictureClicked(uint node);
    void linkClicked(const QString &link);

protected:
    void enterEvent(QEnterEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    class RequestWatch;

    void noteStorage(const Json &answer);
    void takeGesture(const QString &gesture, const QString &detail);
    Json pointOf(const QDropEvent &event) const;

    QString m_droppable;
    WebSession m_session;
    QSet<QUrl> m_posted; ///< The addresses that the page last reached by posting a form.
    std::unique_ptr<ScriptedPage> m_page;
    StandIns *m_standIns;
    Json m_storage = Json::object();
    bool m_isPicking = false;
    bool m_isRecording = false;
};

} // namespace sowl
