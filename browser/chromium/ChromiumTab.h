#pragma once

#include "browser/chromium/Chromium.h"
#include "browser/chromium/Interception.h"
#include "browser/chromium/UserInput.h"

namespace sowl {

/// Drives one of Chromium's pages, and decides when it has settled.
class ChromiumTab : public Tab
{
public:
    /// Without `traffic`, it is a sandbox.
    ChromiumTab(Chromium &browser, TabOptions options, Traffic *traffic);
    ~ChromiumTab() override;

    Rendering load(const std::string &address) override;
    Rendering goBack(int steps) override;
    Rendering perform(const UserEvent &event, NodeId node, bool mayBeBusy) override;
    Rendering outwait() override;
    Json picture(int otherWidth) override;
    ScriptOutcome run(const std::string &body, const std::optional<std::string> &value,
                      const std::vector<NodeId> &nodes) override;
    std::vector<ScriptOutcome> runSome(std::span<const ScriptCall> calls) override;

private:
    using Clock = PageSession::Clock;

    struct Parts
    {
        Parts(std::unique_ptr<PageSession> taken, Traffic *traffic, bool loadsImages);

        std::unique_ptr<PageSession> page;
        std::optional<Interception> interception;
        FrameTrees trees{*page};
        UserInput input{*page, trees};
    };

    struct Waiting
    {
        int navigation = 0;     ///< The id of the call that must bring a new document.
        bool mayBeBusy = false; ///< The page is given after a moment even so.
        bool isPatient = false; ///< Late timers count.
        bool needsNews = false; ///< Without new content, no snapshot is wanted.
    };

    PageSession &page() const { return *m_parts->page; }
    Clock::time_point limit() const { return Clock::now() + m_options.http.timeout; }
    std::chrono::milliseconds timeForScript() const;
    Failure takePage();
    void retire();
    void release();
    Rendering navigate(const std::string &address, bool mayBeBusy);
    void beginEvent(bool isScrolling = false);
    Rendering rewind(bool toStart);
    Rendering scrollOn();
    Rendering followPopUp(Rendering rendering, bool mayBeBusy);
    std::optional<Rendering> refusalOf(Waiting &waiting);
    Rendering settle(Waiting waiting);
    Rendering renderingOf(const Json &answer, bool isGlance);
    Rendering loss();

    Chromium &m_browser;
    const TabOptions m_options;
    Traffic *const m_traffic;
    std::optional<Parts> m_parts;
    bool m_hasActed = false;
    bool m_mayGoOn = false; ///< The page's scripts may run again.
    bool m_hasNewContent = false;
    int m_documentsBeforeLoad = 0;
    int m_frameDocuments = 0; ///< The page's count when the last event began.
};

} // namespace sowl
