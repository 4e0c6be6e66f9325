#pragma once

#include "crawler/access/Accessor.h"
#include "crawler/base/Digest.h"
#include "crawler/render/Mishap.h"

#include <map>
#include <set>

namespace sowl {

enum class PagePart { Main, Frame, Script, Style, Data };

/// Words and weighs what goes wrong with one visit's requests and scripts.
class MishapLog
{
public:
    struct Asked
    {
        const Request &request;
        PagePart part;
        uint64_t kind;
        bool isOwn;
        bool isEndless;
    };

    /// `pageUrl` follows the page that is shown.
    explicit MishapLog(const std::string &pageUrl) : m_pageUrl(pageUrl) {}

    void noteAnswer(const Asked &asked);
    void noteFailure(const Asked &asked, const Error &cause, long status = 0);
    void noteCutStream(const Asked &asked, bool hasEvents);
    /// `sources` are the addresses of the scripts that led to it.
    void noteScriptError(const QString &message, const std::vector<std::string> &sources);
    void noteSocketFailure(const std::string &url, const Error &cause);
    /// What has happened since the last call.
    PageLog take();

private:
    void note(Mishap mishap);

    const std::string &m_pageUrl;
    PageLog m_log;
    std::map<uint64_t, std::set<Digest>> m_failed; ///< By kind, the names of the requests that the log has.
    std::set<uint64_t> m_knownMishaps;
    std::set<std::string> m_dataOrigins; ///< Those that have answered a data request.
};

} // namespace sowl
