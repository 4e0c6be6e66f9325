#pragma once

#include "crawler/state/CrawlState.h"
#include "crawler/state/SecretMask.h"

namespace sowl {

/// Keeps a body that is on the disk in parts, each stored as a page of its own. The page's own body lists their
/// digests. Any thread may call it.
class LargeBodies
{
public:
    /// The `message` of such a page.
    static constexpr std::string_view mark = "in parts";

    struct Parts
    {
        std::string list;
        std::vector<size_t> sizes;
        bool holdSecret = false;
    };

    /// `run` is 0 offline.
    LargeBodies(CrawlState &state, int64_t run, const SecretMask &secretMask)
        : m_state(state), m_run(run), m_secretMask(secretMask)
    {
    }

    Result<Parts> partsOf(const Spool &body) const;
    Failure store(const PageKey &key, const Spool &body, const Parts &parts);
    /// Keeps the parts from being dropped as forgotten.
    void confirm(const PageKey &key);
    /// Null if a part is missing, or is another than `list` says.
    Result<SpoolPtr> restore(const PageKey &key, std::string_view list);

private:
    CrawlState &m_state;
    const int64_t m_run;
    const SecretMask &m_secretMask;
};

} // namespace sowl
