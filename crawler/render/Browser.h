#pragma once

#include "crawler/access/BrowserRequestFilter.h"
#include "crawler/access/Retries.h"
#include "crawler/plan/Plan.h"
#include "crawler/render/Snapshot.h"

#include <atomic>

// What the crawler asks of a browser. `browser/` implements it.
namespace sowl {

/// A page once it has settled, or why there is none.
struct Rendering
{
    enum class Fault {
        None,
        Failed,
        NoPage, ///< The address gave a download or an empty answer.
        Gone,   ///< The element has left the page since the last snapshot.
    };

    /// What one of the page's own requests came to.
    enum class Loss {
        None,
        Possible, ///< A script did not load, though its server has it. The browser may have refused it.
        Certain,
    };

    Fault fault = Fault::None;
    QString failure;
    std::string_view reason; ///< For the failure, from `Reason.h`.
    std::optional<Snapshot> snapshot;
    std::string mediaType;
    bool declaresEncoding = false;
    bool hasScripts = false;
    int historyIndex = 0;
    bool hasChanged = false; ///< Since the last event, and not just by its clocks.
    bool isBusy = false;
    QString failedRequest; ///< Says which of its scripts' requests failed or never ended.
    Loss loss = Loss::None;
    QString remark; ///< Anything else that deserves a warning.

    std::optional<Attempt> attempt; ///< How the request for a new document ended, if one was made.
    /// It failed because this came too late, and is worth repeating once it is there.
    std::optional<Admission> awaited;

    static Rendering failed(const Error &cause) { return {Fault::Failed, cause.message, cause.reason}; }
};

struct ScriptOutcome
{
    Json results; ///< For a value, objects with a `text` or a `machine` form; for elements, their places.
    QString error;
    bool isFatal = false; ///< It did not end, or took the page with it.
};

/// A browser page for one thread at a time. Every call waits, and ends in time. After a fault, only loads work.
class Tab
{
public:
    Tab() = default;
    virtual ~Tab() = default;
    Q_DISABLE_COPY_MOVE(Tab)

    virtual Rendering load(const Request &request) = 0;
    /// Shows bytes as if they had come from `url`.
    virtual Rendering show(const std::string &url, const std::string &body, const std::string &encoding) = 0;
    virtual Rendering goBack(int steps) = 0;
    /// `node` is of the last snapshot. With `mayBeBusy`, the page is given after a moment even if it has not settled.
    virtual Rendering perform(const UserEvent &event, NodeId node, bool mayBeBusy) = 0;
    /// Runs a script on a value and its element, or without a value on all `nodes`. A new tab is a blank page.
    virtual ScriptOutcome run(const std::string &body, const std::optional<std::string> &value,
                              const std::vector<NodeId> &nodes) = 0;
};

struct TabOptions
{
    HttpOptions http;
    std::string encoding; ///< For pages that declare none.
    bool runsScenarioScripts = false;
    const std::atomic<bool> *stop = nullptr;
    std::shared_ptr<BrowserRequestFilter> requestFilter;
};

/// Any thread but the browser's own may call it.
class Browser
{
public:
    Browser() = default;
    virtual ~Browser() = default;
    Q_DISABLE_COPY_MOVE(Browser)

    virtual std::unique_ptr<Tab> openTab(const TabOptions &options) = 0;
    /// A blank page that can reach nothing, for scripts that need only their value.
    virtual std::unique_ptr<Tab> openSandbox(const TabOptions &options) = 0;
    virtual std::shared_ptr<CookieJar> cookies() const = 0;
};

} // namespace sowl
