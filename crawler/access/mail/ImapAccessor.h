#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/access/HttpOptions.h"

#include <map>
#include <mutex>

namespace sowl {

/// The accessor for `imap` and `imaps`. Each server gets one connection, on a thread of its own.
class ImapAccessor : public Accessor
{
public:
    explicit ImapAccessor(HttpOptions options);
    ~ImapAccessor() override;
    Q_DISABLE_COPY_MOVE(ImapAccessor)

    void getIfChanged(Request request, AccessData known, Done done) override;

private:
    class Server;

    const HttpOptions m_options;
    std::mutex m_mutex;
    std::map<std::string, std::unique_ptr<Server>> m_servers;
};

} // namespace sowl
