#pragma once

#include "crawler/extract/Extraction.h"

#include <mutex>

namespace sowl {

/// Knows which visits have remembered values, and makes them again when a site refuses those. Any thread may call it.
class Tokens
{
public:
    using Rehearse = std::function<void(const Visit &)>;

    /// `values` may be null. `session` keeps apart all that may log in.
    Tokens(std::shared_ptr<RememberedValues> values, std::recursive_mutex &session, Rehearse rehearse);

    /// `own` is the visit whose page has the value; `outer` differs if it is an inline call.
    Failure remember(const std::string &name, const std::string &value, const Visit &own, const Visit &outer);
    /// Gives `download`, or after status 401 what `loadAgain` gives with new values.
    DownloadPtr renewedIfRefused(DownloadPtr download, const std::function<DownloadPtr()> &loadAgain);
    /// The same for a page in the browser. `isRefusedNow` loads it.
    void loadUntilAccepted(const std::function<bool()> &isRefusedNow);
    /// What is being renewed on this thread, which must hold the session.
    const std::vector<std::string> &expired() const { return m_expired; }

    // For a page that has given a value, and so came before that could be concealed.
    DownloadPtr concealed(const Download &download) const;
    void conceal(Extraction &extraction) const;

private:
    struct Giver
    {
        Visit own;
        Visit outer;
        std::vector<std::string> names;
    };

    bool renew(const Giver &giver);

    const std::shared_ptr<RememberedValues> m_values;
    const Rehearse m_rehearse;

    std::recursive_mutex &m_session; ///< Guards all below.
    std::vector<Giver> m_givers;
    std::vector<std::string> m_expired;
    int m_vainRenewals = 0; ///< In a row.
};

} // namespace sowl
