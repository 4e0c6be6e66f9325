#pragma once

#include "editor/model/common/BackgroundJobs.h"
#include "editor/model/common/Delay.h"
#include "editor/model/page/PictureTaker.h"

namespace sowl {

class OpenPage;

/// The editor's browser is older than the crawler's. When the open page uses what it may lack, this compares the two,
/// and puts a picture of the crawler's rendering in the page's place if the editor's falls short.
class CrawlerRendering : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Unneeded,
        Offered, ///< The page shows the same texts, but may look or act otherwise.
        Coming,
        Shown,
        Failed,
    };

    explicit CrawlerRendering(OpenPage &page);
    ~CrawlerRendering() override;

    State state() const { return m_state; }
    /// Whether the editor's own rendering was found to fall short.
    bool isInDoubt() const { return m_isInDoubt; }
    const QString &failure() const { return m_taken.failure; }
    void setShown(bool isShown);

signals:
    void changed();

private:
    void forget();
    void setState(State state);
    void noteError(const QString &message);
    bool hasOwnError() const;
    void check();
    void start(const std::function<PictureTaker::Taken(PictureTaker &)> &work);
    void take(const PictureTaker::Taken &taken);
    void judge(const Json &comparison);
    void show();

    OpenPage &m_page;
    State m_state = State::Unneeded;
    bool m_isInDoubt = false;
    QSet<QString> m_doubts;
    QStringList m_errors;
    std::string m_address;            ///< That of the page when it was rendered.
    std::set<std::string> m_declined; ///< The origins on which the user has gone back to the editor's rendering.
    PictureTaker::Taken m_taken;
    bool m_hasMoved = false; ///< Clicks have led the picture to another address.
    std::shared_ptr<PictureTaker> m_taker;
    Delay m_checking{std::chrono::milliseconds(300), [this] { check(); }};
    BackgroundJobs m_jobs;
};

} // namespace sowl
