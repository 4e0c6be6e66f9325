#pragma once

#include "crawler/access/HttpOptions.h"
#include "crawler/plan/Plan.h"
#include "crawler/render/Mishap.h"
#include "crawler/render/ScriptOutcome.h"
#include "crawler/render/Snapshot.h"

#include <atomic>

// What the crawler asks of a browser. `browser/chromium/` implements it.
namespace sowl {

class Traffic;

/// A page once it has settled, or why there is none.
struct Rendering
{
    enum class Fault {
        None,
        Failed,
        NoPage, ///< The address gave a download or an empty answer.
        Gone,   ///< The element has left the page since the last snapshot.
    };

    Fault fault = Fault::None;
    QString failure;
    std::string_view reason; ///< For the failure, from `Reason.h`.
    std::optional<Snapshot> snapshot;
    bool hasScripts = false;
    int historyIndex = 0;
    bool hasChanged = false; ///< Since the last event, and not just by its clocks.
    bool isBusy = false;
    bool hasLateTimers = false; ///< They are due too late to be waited for unasked.
    bool hasScrolled = false;   ///< A pager's scrolling has not reached the end.
    PageLog log;
    QString remark; ///< Anything else that deserves a warning.

    static Rendering failed(const Error &cause) { return {Fault::Failed, cause.message, cause.reason}; }
};

/// The turns of a pager that scrolls: before its first page, back from where events have moved it, and onward.
namespace scrolling {
inline const UserEvent toStart{.kind = UserEvent::Kind::Scroll, .text = "start", .turnsPage = true};
inline const UserEvent back{.kind = UserEvent::Kind::Scroll, .text = "back", .turnsPage = true};
inline const UserEvent onward{.kind = UserEvent::Kind::Scroll, .turnsPage = true};
} // namespace scrolling

/// A browser page for one thread at a time. Every call waits, and ends in time. After a fault, only loads work.
class Tab
{
public:
    Tab() = default;
    virtual ~Tab() = default;
    Q_DISABLE_COPY_MOVE(Tab)

    virtual Rendering load(const std::string &address) = 0;
    virtual Rendering goBack(int steps) = 0;
    /// `node` is of the last snapshot. With `mayBeBusy`, the page is given after a moment even if it has not settled.
    virtual Rendering perform(const UserEvent &event, NodeId node, bool mayBeBusy) = 0;
    /// Gives the page once its late timers have run too.
    virtual Rendering outwait() = 0;
    /// A new snapshot with how it is drawn: a `Picture` of `browser/scripts/sowl.d.ts`. Under `texts` it also has those
    /// of the page in a window of `otherWidth`, unless that is 0. Null after a failure.
    virtual Json picture(int otherWidth) = 0;
    /// Runs a script on a value and its element, or without a value on all `nodes`. A new tab is a blank page.
    virtual ScriptOutcome run(const std::string &body, const std::optional<std::string> &value,
                              const std::vector<NodeId> &nodes) = 0;
    /// Makes the first calls, as many as take a moment. None after any fault but a script's exception.
    virtual std::vector<ScriptOutcome> runSome(std::span<const ScriptCall> calls) = 0;
};

struct TabOptions
{
    HttpOptions http;
    std::string encoding; ///< The scenario's setting.
    bool runsScenarioScripts = false;
    const std::atomic<bool> *stop = nullptr;
    bool loadsImages = false; ///< And fonts, for a picture.
};

/// Any thread may call it.
class Browser
{
public:
    Browser() = default;
    virtual ~Browser() = default;
    Q_DISABLE_COPY_MOVE(Browser)

    /// All its requests go to `traffic`, which must outlive it.
    virtual std::unique_ptr<Tab> openTab(const TabOptions &options, Traffic &traffic) = 0;
    /// A blank page that can reach nothing, for scripts that need only their value.
    virtual std::unique_ptr<Tab> openSandbox(const TabOptions &options) = 0;
    virtual std::shared_ptr<CookieJar> cookies() const = 0;
};

} // namespace sowl
