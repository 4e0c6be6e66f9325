#pragma once

#include "crawler/access/Accessors.h"
#include "crawler/access/HttpOptions.h"
#include "crawler/base/Request.h"
#include "ontology/Result.h"

#include <unordered_map>

struct sockaddr;

namespace sowl {

/// Whether anyone on the Internet could reach this IPv4 or IPv6 address. Text that is none is not public.
bool isPublicAddress(const std::string &address);
/// The same, unless the options have a test of their own.
bool isPublicAddress(const std::string &address, int port, const HttpOptions &options);
std::string spellAddress(const sockaddr &address, size_t size);

/// What `Request::ledFrom` is for the links of this page. One without an origin, as `about:blank`, counts as public.
std::string leaderOf(std::string_view pageUrl);
Error refusalOfPrivateAddress();

/// Keeps public pages from leading to private addresses, by what it has learnt of each origin. Any thread may call it.
class AddressRule
{
public:
    /// What tells where a request goes: the connection that is made for it, or, where that cannot be seen, its host.
    enum class Evidence { Connection, Name };
    /// With `mustBePublic`, the request may be made only over a connection to a public address.
    using Done = std::function<void(Failure refusal, bool mustBePublic)>;

    explicit AddressRule(HttpOptions options) : m_options(std::move(options)) {}
    ~AddressRule() { stop(); }
    Q_DISABLE_COPY_MOVE(AddressRule)

    /// `done` runs on any thread, and at once unless a name must be looked up.
    void judge(const Request &request, Evidence evidence, Done done);
    /// An origin that has once been public stays so, whatever its name comes to mean.
    void noteConnection(const std::string &url, bool isPublic);
    /// Whether the request's page is known to be free to lead anywhere.
    bool isUnbound(const Request &request);
    bool isKnownAsPrivate(const std::string &url);
    /// Once this returns, no lookup calls back.
    void stop();

private:
    /// Neither is set for a name that does not resolve.
    struct AddressKinds
    {
        bool hasPublic = false;
        bool hasPrivate = false;
    };
    /// A lookup cannot be ended, so its thread may outlive the rule.
    struct LookupLock
    {
        std::mutex mutex;
        bool isOver = false;
    };

    bool isFree(const Request &request) const;
    std::optional<AddressKinds> known(const std::string &origin);
    void find(const std::string &origin, const std::function<void(AddressKinds)> &done);
    void settle(const std::string &origin, const std::vector<std::string> &addresses);

    const HttpOptions m_options;
    const std::shared_ptr<LookupLock> m_lookupLock = std::make_shared<LookupLock>();
    std::mutex m_mutex;
    std::unordered_map<std::string, AddressKinds> m_origins;
    std::unordered_map<std::string, std::vector<std::function<void(AddressKinds)>>> m_waiting;
};

} // namespace sowl
