#pragma once

#include "crawler/base/DigestSet.h"
#include "crawler/run/Baseline.h"
#include "crawler/run/WrongPages.h"
#include "crawler/state/PublishedGraph.h"

#include <set>

namespace sowl {

/// Keeps wrong pages out of the result. Triples are written as they come, so what came of a doubtful page waits here
/// until all the pages that it could be compared with are known. For one thread at a time.
class PageScreen
{
public:
    /// `published` is null unless a state has an earlier run.
    PageScreen(const Plan &plan, PublishedGraph *published, const Baseline &baseline, bool allowsPartial);

    /// False if it has taken them, to give them back from `finish`.
    bool passes(VisitReport &visitReport);
    /// What was held only until another page was built like it.
    std::vector<VisitReport> takeConfirmed() { return std::exchange(m_confirmed, {}); }
    /// What was held. A visit whose page is wrong has failed, and the triples of a wrong inline page are gone.
    std::vector<VisitReport> finish();
    /// For the next run. `keeps` tells the templates whose earlier builds still count, because some pages failed.
    Builds builds(const std::set<size_t> &keeps) const;

private:
    struct Held
    {
        VisitReport visitReport;
        std::vector<Suspect> suspects;
    };

    EarlierPage earlierOwnPage(const PageTraits &page, const VisitReport &visitReport);
    EarlierPage earlierInlinePage(const PageTraits &page, const Extraction &extraction);
    Suspect suspectOf(PageTraits page, const VisitReport &visitReport);
    bool isEvidentlyRight(Suspect &suspect);
    bool rereadsList(const VisitReport &visitReport);
    void releaseLike(const Suspect &confirming);
    bool isConfirmed(const Suspect &suspect);
    void countTwins();
    std::map<const Suspect *, QString> judge();
    void reject(VisitReport &visitReport, const PageTraits &page, const QString &cause) const;

    const Plan &m_plan;
    PublishedGraph *const m_published;
    const Builds &m_earlier;
    const bool m_allowsPartial;
    const bool m_acceptsNewBuilds;
    std::vector<bool> m_sendsForms; ///< By template.

    Builds m_builds;
    std::map<Digest, size_t> m_templates; ///< By group.
    std::map<Digest, std::vector<PageTraits>> m_unconfirmed;
    std::vector<Held> m_held;
    std::vector<VisitReport> m_repeats; ///< They were redirected to a page that another visit reads.
    std::vector<VisitReport> m_confirmed;
    std::map<std::string, std::vector<Triple>> m_triplesBySource; ///< Of the report that is passing, once needed.
    DigestSet m_destinations;
    DigestSet m_listPages; ///< By what they say.
};

} // namespace sowl
