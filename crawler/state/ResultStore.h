#pragma once

#include "crawler/state/Codec.h"
#include "crawler/state/SecretMask.h"

namespace sowl {

/// Stores what visits gave, and gives back the results that still hold. Any thread may call it.
class ResultStore
{
public:
    struct Recalled
    {
        int64_t id = 0;
        Visited visited;
    };

    /// `identity` is equal for runs that make the same of a page.
    ResultStore(CrawlState &state, const Plan &plan, const SecretMask &secretMask, const Digest &identity);

    /// What the visit gave when it last ran on `basis`.
    std::optional<Recalled> recall(const Visit &visit, const Digest &basis);
    /// Stores the result, and gives its id. Without a `basis`, it will not be recalled.
    int64_t add(const Visit &visit, std::optional<Digest> basis, const Visited &visited);
    /// Stores the result `id` again, with the triples and problems that `visited` has now.
    int64_t addAltered(int64_t id, const Visited &visited);
    /// What one piece of a large document gave. It is never recalled.
    int64_t addPiece(const Visit &visit, const Visited &visited);
    int64_t addDeclarations(const std::vector<Triple> &triples);
    /// The triples of any stored result. `url` stands for their sources, where those are not known.
    Visited triplesOf(int64_t id, const std::string &url) const;

    /// It stays the same when the scenario changes.
    Digest nameOf(const Visit &visit) const;
    /// What else ties a visit to its earlier results: its address, and its template with its individual if it has one.
    std::vector<Digest> placesOf(const Visit &visit) const;
    /// What the results are found by that have read `url` in an inline call.
    Digest inlinePlaceOf(std::string_view url) const { return digestOf("inline", pageOf(url)); }

private:
    int64_t addOnce(const std::string &record);
    Digest pageOf(std::string_view url) const;
    Digest keyOf(const Visit &visit, const Digest &basis) const;
    bool canRepeat(const Extraction &extraction) const;
    void describe(Contribution &contribution, const Visited &visited) const;

    CrawlState &m_state;
    const Plan &m_plan;
    const SecretMask &m_secretMask;
    const Digest m_identity;
    const Pagers m_pagers;
};

} // namespace sowl
