#pragma once

#include <QThreadPool>

#include <atomic>

namespace sowl {

/// Does work that waits for hosts, off the GUI thread. When it ends, it stops that work and drops the results.
class BackgroundJobs : public QObject
{
public:
    BackgroundJobs() { m_threads.setMaxThreadCount(16); }
    ~BackgroundJobs() override { m_stop = true; }

    /// `work` gets the flag that stops it. `done` gets its result, from the event loop.
    void start(const auto &work, const auto &done)
    {
        m_threads.start([this, work, done] {
            QMetaObject::invokeMethod(
                this, [done, result = work(m_stop)] { done(result); }, Qt::QueuedConnection);
        });
    }

private:
    std::atomic<bool> m_stop = false;
    QThreadPool m_threads; ///< Last, since its end waits for the threads that use the flag.
};

} // namespace sowl
