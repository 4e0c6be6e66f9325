#pragma once

#include <QString>

#include <deque>
#include <functional>

/// Steps of a user that run from the event loop, so that they go on inside the loops of drags, menus and dialogs.
class Gesture
{
public:
    /// `act` runs once `isReady` holds.
    Gesture &then(const char *awaited, std::function<bool()> isReady, std::function<void()> act = {});
    Gesture &then(std::function<void()> act);

    /// Gives what it waited for in vain, or nothing.
    QString perform();

private:
    struct Step
    {
        const char *awaited;
        std::function<bool()> isReady;
        std::function<void()> act;
    };

    std::deque<Step> m_steps;
};
