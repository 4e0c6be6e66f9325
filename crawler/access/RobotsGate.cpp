#include "crawler/access/RobotsGate.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"

namespace sowl {
namespace {

constexpr int mostRedirects = 5;           // RFC 9309, 2.3.1.2
constexpr std::chrono::hours lifetime{24}; // 2.4
/// A short outage must not cost a long run all its pages.
constexpr std::chrono::minutes lifetimeOfFailure{1};

/// The server has no file for us, as against one that it cannot give just now (2.3.1.3).
bool isUnavailable(const Response &response)
{
    return response.status >= 300 && response.status < 500 && response.status != 408 && response.status != 429;
}

} // namespace

Failure RobotsGate::SiteRules::whyNotAllowed(const std::string &url) const
{
    const size_t path = url.find('/', url.find("//") + 2);
    if (failure || robots.allows(path == std::string::npos ? "/" : std::string_view(url).substr(path)))
        return failure;
    return Error{Tr::tr("left out, since robots.txt disallows it (--ignore-robots is for a site of your own)"), 0,
                 reason::robots};
}

void RobotsGate::check(const Request &request, Done done)
{
    const std::string origin = originOf(request.url);
    std::unique_lock lock(m_mutex);
    Site &site = m_sites[origin];
    if (const auto rules = site.rules; rules && m_hooks.now() < site.expiry) {
        lock.unlock();
        return done(rules->whyNotAllowed(request.url));
    }
    site.waiting.emplace_back(request, std::move(done));
    if (site.waiting.size() > 1)
        return;
    lock.unlock();
    // This keeps the address's own credentials.
    get(origin, {.url = resolveUrl("/robots.txt", request.url).value_or(""), .ledFrom = request.ledFrom}, 0);
}

void RobotsGate::get(const std::string &origin, Request request, int redirects)
{
    request.firstBytes = Robots::mostBytes;
    m_hooks.get(request, [this, origin, request, redirects](const Response &response) {
        arrive(origin, request, response, redirects);
    });
}

void RobotsGate::arrive(const std::string &origin, const Request &request, const Response &response, int redirects)
{
    if (response.kind == Response::Kind::Moved) {
        const auto target = resolveUrl(toQt(response.location).toStdString(), request.url);
        if (target && isWebUrl(*target) && redirects < mostRedirects)
            return get(origin, {.url = std::string(withoutFragment(*target)), .ledFrom = originOf(request.url)},
                       redirects + 1);
    }
    if (response.error.reason == reason::refused && redirects == 0)
        return refuse(origin, response.error);
    if (response.kind == Response::Kind::Failed && !isUnavailable(response)) {
        const QString message = Tr::tr("%1 (on asking for robots.txt)").arg(response.error.message);
        return storeRules(origin, {{}, Error{message, 0, reason::robotsUnreachable}});
    }
    Robots robots = response.kind == Response::Kind::Content ? Robots(response.body) : Robots();
    Failure failure = m_hooks.takeDelay(origin, robots.crawlDelay());
    storeRules(origin, {std::move(robots), std::move(failure)});
}

void RobotsGate::storeRules(const std::string &origin, SiteRules rules)
{
    const bool isUnreachable = rules.failure && rules.failure->reason == reason::robotsUnreachable;
    std::unique_lock lock(m_mutex);
    Site &site = m_sites[origin];
    // Yesterday's file holds while today's cannot be had (2.4).
    if (!isUnreachable || !site.rules || site.rules->failure)
        site.rules = std::make_shared<const SiteRules>(std::move(rules));
    site.expiry = m_hooks.now() + (isUnreachable ? lifetimeOfFailure : lifetime);
    const auto current = site.rules;
    const auto waiting = std::exchange(site.waiting, {});
    lock.unlock();
    for (const auto &[request, done] : waiting)
        done(current->whyNotAllowed(request.url));
}

/// The page that asked first may not lead to this origin, which says nothing of the others.
void RobotsGate::refuse(const std::string &origin, const Error &refusal)
{
    std::unique_lock lock(m_mutex);
    auto waiting = std::exchange(m_sites[origin].waiting, {});
    lock.unlock();
    for (auto &[request, done] : waiting) {
        if (request.ledFrom == waiting.front().first.ledFrom)
            done(refusal);
        else
            check(request, std::move(done));
    }
}

} // namespace sowl
