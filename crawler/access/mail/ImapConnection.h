#pragma once

#include "crawler/access/CurlHandle.h"
#include "crawler/access/mail/ImapResponse.h"
#include "ontology/Result.h"

#include <atomic>
#include <functional>

namespace sowl {

/// A session with a mail server, for one thread. libcurl connects, encrypts and logs in. The commands are ours, since
/// its own mark a message as seen, and lose the literals of other answers.
class ImapConnection
{
public:
    using OnResponse = std::function<void(ImapResponse &)>;

    ImapConnection(const HttpOptions &options, const std::atomic<bool> &stop) : m_options(options), m_stop(stop) {}

    bool isOpen() const { return m_curl.has_value(); }
    /// `proxy` may be empty.
    Failure open(const std::string &origin, const Credentials &credentials, const std::string &proxy);
    /// Gives the command's untagged responses to `onResponse`. Any failure but a refusal closes the connection.
    Failure run(const std::string &command, const OnResponse &onResponse);

private:
    using Clock = std::chrono::steady_clock;

    Result<ImapResponse> exchange(const std::string &command, const OnResponse &onResponse);
    Failure send(std::string_view bytes, Clock::time_point deadline);
    Result<size_t> receive(Clock::time_point deadline);
    Failure awaitSocket(short event, Clock::time_point deadline) const;

    const HttpOptions &m_options;
    const std::atomic<bool> &m_stop;
    std::optional<CurlHandle> m_curl;
    ImapSplitter m_splitter;
    uint64_t m_commandCount = 0;
};

Error malformedImapAnswer();
/// Whether the origin is this machine by its very spelling, so that a password need not be encrypted.
bool isLoopbackOrigin(const std::string &origin);

} // namespace sowl
