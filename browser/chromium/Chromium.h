#pragma once

#include "crawler/render/Browser.h"

#include <mutex>

namespace sowl {

class ChromiumProcess;
class PageSession;

/// The crawler's browser. Its process starts when the first page is needed, and pages are used again and again. It
/// outlives its tabs.
class Chromium : public Browser
{
public:
    /// `storage` has, by origin, the `localStorage` and `sessionStorage` that pages begin with.
    explicit Chromium(std::shared_ptr<CookieJar> jar = std::make_shared<CookieJar>(), const Json &storage = {});
    ~Chromium() override;

    std::unique_ptr<Tab> openTab(const TabOptions &options, Traffic &traffic) override;
    std::unique_ptr<Tab> openSandbox(const TabOptions &options) override;
    std::shared_ptr<CookieJar> cookies() const override { return m_jar; }

    // For its tabs.
    Result<std::unique_ptr<PageSession>> takePage(const TabOptions &options, bool isSandbox);
    void giveBack(std::unique_ptr<PageSession> page, bool isSandbox);
    /// What kept repeating on one page is not waited for on the next. See `Known` in `sowl.d.ts`.
    void noteHabits(const std::vector<std::string> &names);
    std::set<std::string> habits() const;

private:
    const std::shared_ptr<CookieJar> m_jar;
    const std::string m_prelude;
    mutable std::mutex m_mutex;
    std::shared_ptr<ChromiumProcess> m_process;
    Failure m_failureToStart;
    std::map<bool, std::vector<std::unique_ptr<PageSession>>> m_idle; ///< By whether they are sandboxes.
    std::set<std::string> m_habits;
};

} // namespace sowl
