#pragma once

#include "crawler/state/Codec.h"

#include <set>

namespace sowl {

/// Decides which failed requests and scripts of pages in the browser have cost values. That takes a template's other
/// pages, so a page in doubt waits here until they are known. For one thread at a time.
class MishapScreen
{
public:
    explicit MishapScreen(const Plan &plan) : m_templates(plan.templates.size()) {}

    /// False if it has taken the report, to give it back from `finish`.
    bool passes(VisitReport &visitReport);
    /// What was held, with a flaw on each page that lacks something.
    std::vector<VisitReport> finish();
    /// After `finish`, the losses of pages that could not be held.
    Problems otherLosses() const;

private:
    /// The kinds of mishaps and requests.
    struct Kinds
    {
        std::set<uint64_t> answered;
        std::set<uint64_t> besideRows; ///< A page has had it, and gave its rows all the same.
        std::map<uint64_t, size_t> pageCounts;
    };

    std::optional<Problem> lossOf(const PageTraits &page) const;

    std::vector<Kinds> m_templates;
    std::vector<VisitReport> m_held;
    std::map<std::pair<size_t, uint64_t>, PageTraits> m_passed; ///< One page for each template and mishap.
};

} // namespace sowl
