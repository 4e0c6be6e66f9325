#pragma once

#include <QCoreApplication>
#include <QThreadPool>

#include <atomic>

namespace sowl {

/// For something so large that freeing it would hold up the window: a thread of the pool does that.
template<typename T>
std::shared_ptr<T> sharedAndFreedInBackground(T value)
{
    return {new T(std::move(value)), [](T *owned) {
                if (QThreadPool *pool = QCoreApplication::instance() ? QThreadPool::globalInstance() : nullptr)
                    pool->start([owned] { delete owned; });
                else
                    delete owned;
            }};
}

/// Does work that takes time or waits for hosts, off the GUI thread. When it ends, it stops that work and drops the
/// results.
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
