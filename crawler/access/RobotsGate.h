#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/Robots.h"

#include <mutex>
#include <unordered_map>

namespace sowl {

/// Gets each origin's robots.txt once for all who ask, and says what it forbids. Any thread may call it.
class RobotsGate
{
public:
    using Clock = std::chrono::steady_clock;
    using Done = std::function<void(Failure)>;

    struct Hooks
    {
        /// Makes one request, by the address rule.
        std::function<void(const Request &, Accessor::Done)> get;
        /// Is told of an origin's `Crawl-delay` before any page passes. A failure keeps them all out.
        std::function<Failure(const std::string &origin, std::chrono::milliseconds)> takeDelay;
        std::function<Clock::time_point()> now = Clock::now;
    };

    explicit RobotsGate(Hooks hooks) : m_hooks(std::move(hooks)) {}

    /// For an `http` or `https` request. `done` runs on any thread, and at once if the file is known.
    void check(const Request &request, Done done);

private:
    struct SiteRules
    {
        Robots robots;
        Failure failure; ///< Of every page.

        Failure whyNotAllowed(const std::string &url) const;
    };
    struct Site
    {
        std::shared_ptr<const SiteRules> rules;
        Clock::time_point expiry;
        std::vector<std::pair<Request, Done>> waiting;
    };

    void get(const std::string &origin, Request request, int redirects);
    void arrive(const std::string &origin, const Request &request, const Response &response, int redirects);
    void storeRules(const std::string &origin, SiteRules rules);
    void refuse(const std::string &origin, const Error &refusal);

    const Hooks m_hooks;
    std::mutex m_mutex;
    std::unordered_map<std::string, Site> m_sites;
};

} // namespace sowl
