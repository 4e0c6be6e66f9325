#include "crawler/access/AddressRule.h"

#include "crawler/base/Reason.h"
#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/FromChars.h"
#include "ontology/Handle.h"

#include <arpa/inet.h>
#include <netdb.h>

#include <array>
#include <thread>

namespace sowl {
namespace {

struct Block
{
    std::array<uint8_t, 16> first;
    size_t bits;

    bool holds(const uint8_t *address) const
    {
        for (size_t bit = 0; bit < bits; ++bit) {
            if ((address[bit / 8] ^ first[bit / 8]) & (0x80 >> bit % 8))
                return false;
        }
        return true;
    }
};

/// The blocks that IANA's registry of special addresses (RFC 6890) has as not globally reachable, and multicast.
bool isPublicV4(const uint8_t *address)
{
    static constexpr std::array<Block, 14> special{{{{0}, 8},
                                                    {{10}, 8},
                                                    {{100, 64}, 10},
                                                    {{127}, 8},
                                                    {{169, 254}, 16},
                                                    {{172, 16}, 12},
                                                    {{192, 0, 0}, 24},
                                                    {{192, 0, 2}, 24},
                                                    {{192, 88, 99}, 24},
                                                    {{192, 168}, 16},
                                                    {{198, 18}, 15},
                                                    {{198, 51, 100}, 24},
                                                    {{203, 0, 113}, 24},
                                                    {{224}, 3}}};
    return std::ranges::none_of(special, [=](const Block &block) { return block.holds(address); });
}

bool isPublicV6(const uint8_t *address)
{
    constexpr Block nat64{{0x00, 0x64, 0xff, 0x9b}, 96};
    constexpr Block sixToFour{{0x20, 0x02}, 16};
    constexpr Block globalUnicast{{0x20}, 3};
    static constexpr std::array<Block, 3> special{
        {{{0x20, 0x01}, 23}, {{0x20, 0x01, 0x0d, 0xb8}, 32}, {{0x3f, 0xff}, 20}}};
    if (nat64.holds(address))
        return isPublicV4(address + 12);
    if (sixToFour.holds(address))
        return isPublicV4(address + 2);
    return globalUnicast.holds(address)
           && std::ranges::none_of(special, [=](const Block &block) { return block.holds(address); });
}

struct Endpoint
{
    std::string host;
    int port = 0;
};

Endpoint endpointOf(std::string_view origin)
{
    const std::string host = hostOf(origin);
    Endpoint endpoint{host.starts_with('[') ? host.substr(1, host.size() - 2) : host};
    const std::optional<int> port = fromChars<int>(origin.substr(origin.rfind(':') + 1));
    endpoint.port = port.value_or(origin.starts_with("https:") ? 443 : 80);
    if (endpoint.host.ends_with('.'))
        endpoint.host.pop_back();
    return endpoint;
}

std::vector<std::string> addressesOf(const std::string &host, int flags)
{
    // Chromium and libcurl take these for this machine without asking (RFC 6761, 6.3).
    if (host == "localhost" || host.ends_with(".localhost"))
        return {"127.0.0.1"};
    const addrinfo wanted{.ai_flags = flags, .ai_socktype = SOCK_STREAM};
    addrinfo *first = nullptr;
    getaddrinfo(host.c_str(), nullptr, &wanted, &first);
    const Handle<addrinfo, freeaddrinfo> owned(first);
    std::vector<std::string> addresses;
    for (const addrinfo *entry = first; entry; entry = entry->ai_next)
        addresses.push_back(spellAddress(*entry->ai_addr, entry->ai_addrlen));
    return addresses;
}

/// A name that no public host can have, though a proxy may know it.
bool isLocalName(const std::string &host)
{
    return !contains(host, '.') || host.ends_with(".local") || host.ends_with(".internal")
           || host.ends_with(".home.arpa");
}

} // namespace

bool isPublicAddress(const std::string &address)
{
    std::array<uint8_t, 16> bytes{};
    if (inet_pton(AF_INET, address.c_str(), bytes.data()) == 1)
        return isPublicV4(bytes.data());
    return inet_pton(AF_INET6, address.c_str(), bytes.data()) == 1 && isPublicV6(bytes.data());
}

bool isPublicAddress(const std::string &address, int port, const HttpOptions &options)
{
    return options.isPublic ? options.isPublic(address, port) : isPublicAddress(address);
}

std::string spellAddress(const sockaddr &address, size_t size)
{
    std::array<char, NI_MAXHOST> text{};
    getnameinfo(&address, socklen_t(size), text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    return text.data();
}

std::string leaderOf(std::string_view pageUrl)
{
    const std::string origin = originOf(pageUrl);
    return origin.empty() && !pageUrl.empty() ? "null" : origin;
}

Error refusalOfPrivateAddress()
{
    return {Tr::tr("refused: a public page may not lead to a private address (--allow-private)"), 0, reason::refused};
}

bool AddressRule::isFree(const Request &request) const
{
    return m_options.allowsPrivate || request.ledFrom.empty() || isFileUrl(request.ledFrom);
}

void AddressRule::judge(const Request &request, Evidence evidence, Done done)
{
    if (Failure refusal = whyNotLedTo(request); refusal || m_options.allowsPrivate || !isWebUrl(request.url))
        return done(std::move(refusal), false);
    auto decide = [this, evidence, done = std::move(done), origin = originOf(request.url),
                   leader = request.ledFrom](bool isBound) {
        if (evidence == Evidence::Connection)
            return done({}, isBound);
        // Even if it may be private, since the page's own links go by what it is now.
        find(origin, [done, isBound = isBound && origin != leader](AddressKinds target) {
            done(isBound && target.hasPrivate ? Failure(refusalOfPrivateAddress()) : Failure(), false);
        });
    };
    if (isFree(request) || !isWebUrl(request.ledFrom))
        return decide(!isFree(request));
    find(request.ledFrom,
         [decide = std::move(decide)](AddressKinds leader) { decide(leader.hasPublic || !leader.hasPrivate); });
}

void AddressRule::noteConnection(const std::string &url, bool isPublic)
{
    const std::scoped_lock lock(m_mutex);
    AddressKinds &kinds = m_origins[originOf(url)];
    (isPublic ? kinds.hasPublic : kinds.hasPrivate) = true;
}

std::optional<AddressRule::AddressKinds> AddressRule::known(const std::string &origin)
{
    const std::scoped_lock lock(m_mutex);
    const auto found = m_origins.find(origin);
    return found == m_origins.end() ? std::nullopt : std::optional(found->second);
}

bool AddressRule::isUnbound(const Request &request)
{
    const AddressKinds leader = known(request.ledFrom).value_or(AddressKinds());
    return isFree(request) || (leader.hasPrivate && !leader.hasPublic);
}

bool AddressRule::isKnownAsPrivate(const std::string &url)
{
    return known(originOf(url)).value_or(AddressKinds()).hasPrivate;
}

void AddressRule::stop()
{
    const std::scoped_lock lock(m_lookupLock->mutex);
    m_lookupLock->isOver = true;
}

void AddressRule::find(const std::string &origin, const std::function<void(AddressKinds)> &done)
{
    std::unique_lock lock(m_mutex);
    if (const auto found = m_origins.find(origin); found != m_origins.end()) {
        const AddressKinds kinds = found->second;
        lock.unlock();
        return done(kinds);
    }
    m_waiting[origin].push_back(done);
    if (m_waiting[origin].size() > 1)
        return;
    lock.unlock();
    const std::string host = endpointOf(origin).host;
    if (const auto literal = addressesOf(host, AI_NUMERICHOST); !literal.empty())
        return settle(origin, literal);
    std::thread([this, lookupLock = m_lookupLock, origin, host] {
        const std::vector<std::string> addresses = addressesOf(host, 0);
        const std::scoped_lock guard(lookupLock->mutex);
        if (!lookupLock->isOver)
            settle(origin, addresses);
    }).detach();
}

void AddressRule::settle(const std::string &origin, const std::vector<std::string> &addresses)
{
    const Endpoint endpoint = endpointOf(origin);
    AddressKinds found{.hasPrivate = addresses.empty() && isLocalName(endpoint.host)};
    for (const std::string &address : addresses)
        (isPublicAddress(address, endpoint.port, m_options) ? found.hasPublic : found.hasPrivate) = true;
    std::unique_lock lock(m_mutex);
    // A connection that was made meanwhile knows better.
    found = m_origins.try_emplace(origin, found).first->second;
    const auto waiting = m_waiting.extract(origin);
    assert(waiting);
    lock.unlock();
    for (const auto &done : waiting.mapped())
        done(found);
}

} // namespace sowl
