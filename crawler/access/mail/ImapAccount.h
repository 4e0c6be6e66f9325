#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/RecentCache.h"
#include "crawler/access/mail/ImapConnection.h"
#include "crawler/access/mail/ImapUrl.h"

#include <span>

namespace sowl {

class Listing;

/// Makes the documents of one account from a server's answers, with only such commands as change nothing.
class ImapAccount
{
public:
    ImapAccount(const HttpOptions &options, const std::atomic<bool> &stop)
        : m_mostBytes(options.limits.bodyBytes), m_connection(options, stop)
    {
    }

    bool isOpen() const { return m_connection.isOpen(); }
    Failure open(const std::string &origin, const Credentials &credentials, const std::string &proxy);
    /// One attempt, while it is open.
    Result<Response> get(ImapUrl url, const AccessData &known);

private:
    Result<std::set<std::string>> mailboxes();
    /// Gives the mailbox's `UIDVALIDITY`.
    Result<uint32_t> examine(const std::string &mailbox);
    /// Gives the data of each message that has the item whose name begins with `wanted`.
    Failure fetch(const std::string &uids, const char *items, std::string_view wanted,
                  const std::function<void(uint32_t uid, const ImapValue &data)> &onMessage);

    Result<Response> listMailboxes(ImapUrl url, const AccessData &known);
    Result<Response> listMessages(const ImapUrl &url, const AccessData &known);
    Failure addMessages(Listing &listing, ImapUrl url, std::span<const uint32_t> uids);
    Result<Response> getMessage(const ImapUrl &url, const AccessData &known);
    Result<std::shared_ptr<const std::string>> bytesOfMessage(ImapUrl url);

    const size_t m_mostBytes;
    ImapConnection m_connection;
    std::string m_examined;
    uint32_t m_validity = 0;
    RecentCache<std::string> m_messages{16 << 20}; ///< For their attachments.
};

} // namespace sowl
