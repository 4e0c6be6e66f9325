#pragma once

#include "crawler/render/AnswerStore.h"
#include "crawler/state/PageArchive.h"

namespace sowl {

/// Keeps the answers to the browser's requests among the state's pages.
///
/// A run's first answer to a request stands for all of them. One that differs from it is kept for its own occasion.
class AnswerArchive : public AnswerStore
{
public:
    /// `run` is 0 offline. `remembered` may be null.
    AnswerArchive(PageArchive &pages, int64_t run, const SecretMask &secretMask, const RememberedValues *remembered);

    bool isOffline() const override { return m_run == 0; }
    AccessData validatorsOf(const Request &request, const Occasion &occasion) override;
    Response recall(const Request &request, const Occasion &occasion) override;
    void keep(const Request &request, const Occasion &occasion, const Response &answer) override;

    /// That of the first answer when the browser loads the visit's page.
    PageKey keyOfLoad(const Visit &visit) const;

private:
    PageKey keyOf(const Request &request, bool takesAnyTime = false) const;
    PageKey keyOf(const Request &request, const Occasion &occasion) const;
    ArchivedDownload find(const Request &request, const Occasion &occasion);

    PageArchive &m_pages;
    const int64_t m_run;
    const SecretMask &m_secretMask;
    const RememberedValues *const m_remembered;
    std::mutex m_mutex;
};

} // namespace sowl
