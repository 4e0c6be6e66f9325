#include "tests/editor/Gesture.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QDrag>
#include <QEventLoop>
#include <QTimer>
#include <QWidget>

Gesture &Gesture::then(const char *awaited, std::function<bool()> isReady, std::function<void()> act)
{
    m_steps.push_back({awaited, std::move(isReady), std::move(act)});
    return *this;
}

Gesture &Gesture::then(std::function<void()> act)
{
    return then(
        "", [] { return true; }, std::move(act));
}

QString Gesture::perform()
{
    constexpr std::chrono::seconds patience{30};
    QEventLoop loop;
    QString missed;
    QDeadlineTimer deadline(patience);
    std::function<void()> advance = [&] {
        if (!m_steps.empty() && deadline.hasExpired()) {
            missed = m_steps.front().awaited;
            m_steps.clear();
            QDrag::cancel();
            for (QWidget *blocking : {QApplication::activePopupWidget(), QApplication::activeModalWidget()}) {
                if (blocking)
                    blocking->close();
            }
        }
        if (m_steps.empty())
            return loop.quit();
        std::function<void()> act;
        if (m_steps.front().isReady()) {
            act = std::move(m_steps.front().act);
            m_steps.pop_front();
            deadline = QDeadlineTimer(patience);
        }
        // A timer does not fire again while its own slot waits, so each turn has a new one.
        QTimer::singleShot(5, &loop, advance);
        if (act)
            act();
    };
    QTimer::singleShot(0, &loop, advance);
    loop.exec();
    return missed;
}
