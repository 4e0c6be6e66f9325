#pragma once

#include "browser/PageLink.h"

namespace sowl {

/// Drives a page of the pool from a crawl's thread, and decides when it has settled.
class PooledTab : public Tab
{
public:
    PooledTab(TabPool &pool, TabOptions options, bool isSandbox);

    Rendering load(const Request &request) override;
    Rendering show(const std::string &url, const std::string &body, const std::string &encoding) override;
    Rendering goBack(int steps) override;
    Rendering perform(const UserEvent &event, NodeId node, bool mayBeBusy) override;
    ScriptOutcome run(const std::string &body, const std::optional<std::string> &value,
                      const std::vector<NodeId> &nodes) override;

private:
    using Clock = PageLink::Clock;

    bool takePage();
    void takeCookies();
    void wake();
    Rendering navigate(const std::string &leader, const std::function<void(CrawlPage &)> &start);
    Rendering settle(bool needsNewDocument, bool mayBeBusy);
    Rendering renderingOf(const Json &answer, bool isGlance);
    Rendering failureOf(const PageEvents::State &state);
    std::chrono::seconds askedWaitOf(const LoadFailure &failed);
    Rendering loss();

    TabPool &m_pool;
    const TabOptions m_options;
    const bool m_isSandbox;
    std::optional<PageLink> m_link;
    std::string m_documentId;
    bool m_isAwake = false;
    bool m_hasNewContent = false;
};

} // namespace sowl
