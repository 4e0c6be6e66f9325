#pragma once

#include "crawler/run/Verdict.h"
#include "crawler/state/PublishedGraph.h"

namespace sowl {

/// Hears of every visit, and finds what the run lacks that the last published graph cannot make up for. For one thread
/// at a time.
class Losses
{
public:
    /// A page that keeps its last good triples.
    struct KeptPage
    {
        Visit visit;
        std::vector<PublishedGraph::Kept> results;
        bool hasFailed = false; ///< Else `--max-pages` left it out.
    };

    struct KeptInline
    {
        Problem failure;
        int64_t earlierResult = 0;
    };

    /// `published` is null unless a state has an earlier run, and `accepted` is what that run lacked.
    Losses(const Plan &plan, PublishedGraph *published, std::set<std::string> accepted);

    /// A page that was read in part fails, if its earlier result is to stand in for it. Or it gets the last good
    /// triples of the pages that its inline calls missed, which are then returned.
    std::vector<KeptInline> note(VisitReport &visitReport);
    /// For a problem that arose outside of any visit.
    void note(const Problem &problem);
    /// Once all visits are noted.
    void settle(Verdict &verdict);

    const std::vector<KeptPage> &keptPages() const { return m_kept; }
    /// Whether any record may be on a page that the run lacks.
    bool lacksList() const { return m_lacksList; }
    /// What the next run may lack too, if this one is published.
    const std::set<std::string> &lasting() const { return m_lasting; }
    /// The templates that ran on fewer pages than the site has.
    std::set<size_t> shortTemplates() const;

private:
    struct Missed
    {
        Visit visit;
        Digest name;
        std::string reason;     ///< Empty for a page that was left out.
        bool isDeadEnd = false; ///< It would fail every week.
    };

    struct PageCounts
    {
        size_t read = 0;
        size_t lists = 0;
        std::set<Digest> deadOrWrong;
    };

    void noteFailed(const VisitReport &visitReport);
    std::vector<KeptInline> noteRead(VisitReport &visitReport);
    std::optional<std::vector<KeptInline>> standInForInlineCalls(VisitReport &visitReport);
    void noteFlawed(VisitReport &visitReport, const std::vector<Digest> &flaws);
    void noteDeadOrWrong(size_t templateIndex, const std::string &address);
    void noteGap(const Visit &visit, const std::string &reason, bool gaveSomething);
    void noteLackingList(const Visit &visit, Verdict::Cause cause);
    void settle(const Missed &missed);
    bool isList(const Visit &visit, bool listsRecords) const;
    /// Notes a loss that may last, and tells whether the last published run had it too.
    bool wasAccepted(const Digest &loss);

    const Plan &m_plan;
    PublishedGraph *const m_published;
    const std::set<std::string> m_accepted;
    std::set<Path> m_pagers;
    std::map<Path, size_t> m_inlineCalls; ///< With their templates.
    std::set<Path> m_plainInlineCalls;    ///< Those that only get a page and read it.

    std::set<Verdict::Cause> m_causes;
    std::vector<PageCounts> m_counts; ///< By template.
    std::vector<Missed> m_missed;
    std::vector<KeptPage> m_kept;
    std::set<std::string> m_lasting;
    std::set<size_t> m_short;
    bool m_lacksList = false;
};

} // namespace sowl
