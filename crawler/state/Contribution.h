#pragma once

#include "crawler/base/Digest.h"
#include "ontology/Term.h"

#include <functional>
#include <optional>

namespace sowl {

/// What one visit added to the graph. Every later version reads this.
struct Contribution
{
    Digest visit;
    /// The address that it asked for, its template with its individual, and the address where it arrived.
    std::vector<Digest> pages;
    std::vector<Digest> leadsTo; ///< The names of the visits that it queued; in version 1, their addresses.
    std::vector<Triple> triples;

    // Version 1 has none of these.
    std::string templateName;
    std::string individual;
    std::vector<Digest> flaws; ///< What failed on the page.
    uint64_t caption = 0;
    size_t featureCount = 0;
    bool isData = false;
    bool listsRecords = false;
    int64_t retrieved = 0;
    int64_t seal = 0;                 ///< Of the secrets that are hidden in `sources`.
    std::vector<std::string> sources; ///< The addresses that the triples came from.
    std::vector<uint32_t> sourceOf;   ///< For each triple, its index in `sources`.

    bool isOfDeclarations(const std::string &base) const;
    void dropTriples(const std::function<bool(const Triple &)> &isDropped);
};

/// Takes `triples` in place of the contribution's own, which spares a copy.
std::string encodeContribution(const Contribution &contribution, const std::vector<Triple> &triples);
/// Leaves in `bytes` what follows it. Nothing if they are damaged.
std::optional<Contribution> decodeContribution(std::string_view &bytes);

} // namespace sowl
