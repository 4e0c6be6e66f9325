#pragma once

#include "crawler/base/DigestSet.h"
#include "crawler/state/Publication.h"
#include "crawler/state/ResultStore.h"

#include <set>

namespace sowl {

/// The stored results that made up the last published graph. They stand in for pages that fail. For one thread at a
/// time.
class PublishedGraph
{
public:
    /// A result of the last graph that goes into the next.
    struct Kept
    {
        int64_t id = 0;
        int64_t earlierId = 0; ///< It differs if the result had to be altered.
    };

    struct StandIn
    {
        std::vector<Kept> results; ///< The page's own, and those of the pages that only it led to.
        bool gaveSomething = false;
        bool listsRecords = false;
        bool isUnsure = false; ///< The graph has something from this address that cannot be tied to the visit.
    };

    struct InlinePage
    {
        int64_t result = 0; ///< That has it; 0 if none has.
        std::vector<Triple> triples;
        std::set<std::string> records; ///< Those of their subjects that other pages of that result describe too.
    };

    PublishedGraph(CrawlState &state, const Plan &plan, const ResultStore &resultStore);

    /// Of the results, in their order.
    const ResultIds &ids() const { return m_ids; }
    bool holds(int64_t result) const { return std::ranges::binary_search(m_ids, result); }
    /// What the same page gave, if that can be told. Of a large document, the triples are those of one piece.
    std::optional<Contribution> resultOf(const Visit &visit, const Digest &name);
    /// What an inline call of `url` gave, if that can be told.
    std::optional<InlinePage> inlinePage(const std::string &url);

    /// This run has the visit's result, or knows that it has none.
    void noteSettled(const Digest &name) { m_settled.insert(name); }
    /// This run has the visit, whether it failed or not. To be called for all failed ones before `standInFor`.
    void noteWanted(const Digest &name) { m_wanted.insert(name); }
    /// `followsRecord` also looks under the record's earlier address or IRI.
    StandIn standInFor(const Visit &visit, const Digest &name, bool followsRecord);
    /// For a run that lacks a part of a list, where any record may have moved. Of the results that are neither `fresh`
    /// nor `kept`, it gives what says something of a subject and property that the fresh ones do not.
    std::vector<Kept> unrefuted(const ResultIds &fresh, const ResultIds &kept);

private:
    struct Entry
    {
        Digest key;
        int64_t id;
        Digest name;

        auto operator<=>(const Entry &) const = default;
    };

    std::span<const Entry> find(const Digest &key);
    bool isTaken(const Entry &entry) const { return m_settled.contains(entry.name) || m_wanted.contains(entry.name); }
    void keep(int64_t root, const std::optional<Contribution> &renamed, StandIn &standIn);
    void splitBySource(int64_t result);
    int64_t add(const Contribution &contribution);

    CrawlState &m_state;
    const Plan &m_plan;
    const ResultStore &m_resultStore;
    const ResultIds m_ids;
    std::optional<std::vector<Entry>> m_index; ///< By names and places. It takes a pass over all results.
    std::set<int64_t> m_pieces;
    bool m_hasVersionOne = false;
    int64_t m_splitResult = 0; ///< The last that `inlinePage` has read, since the next call mostly needs it too.
    std::map<std::string, InlinePage> m_splitPages;
    DigestSet m_settled;
    DigestSet m_wanted;
};

} // namespace sowl
