#pragma once

#include <QTimer>

#include <functional>

namespace sowl {

/// Acts once, when a pause has passed since it was last started.
class Delay : public QTimer
{
public:
    Delay(std::chrono::milliseconds pause, const std::function<void()> &act)
    {
        setSingleShot(true);
        setInterval(pause);
        connect(this, &QTimer::timeout, this, act);
    }
};

} // namespace sowl
