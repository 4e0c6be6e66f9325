#pragma once

#include "browser/LoadFailure.h"
#include "crawler/render/Browser.h"

#include <QUrl>

#include <condition_variable>

namespace sowl {

/// What a page on the GUI thread tells the thread that uses it.
struct PageEvents
{
    using Clock = std::chrono::steady_clock;

    struct State
    {
        int loadEvents = 0;
        bool isLoading = false;
        bool wasAborted = false;
        bool hasCrashed = false;
        QUrl popUp;
        QString lastError; ///< From the console.
        int historyIndex = 0;
        std::vector<std::pair<std::string, Clock::time_point>> scripts; ///< Those that it has asked for.

        std::optional<LoadFailure> failed; ///< The last load.
        Failure refusal;                   ///< Why the page was kept from going on to another.
        std::optional<Admission> awaited;  ///< Set if that was for want of a verdict.
        QString remark;                    ///< Says which frame or file it did not get.
        size_t redirects = 0;
        Clock::duration waited{}; ///< For verdicts.
        std::set<QUrl> challenged;
    };

    template<typename Change>
    auto tell(Change change)
    {
        const std::scoped_lock lock(mutex);
        changed.notify_all();
        return change(state);
    }

    std::mutex mutex;
    std::condition_variable changed;
    State state;
};

} // namespace sowl
