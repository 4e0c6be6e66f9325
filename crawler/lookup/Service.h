#pragma once

#include "crawler/base/Download.h"
#include "crawler/base/Request.h"

#include <functional>
#include <span>

namespace sowl {

/// What a value may stand for.
struct LinkCandidate
{
    std::string link;
    std::string name;
    std::string description;
    double score = 0;
    bool isSure = false;
};

using LinkCandidates = std::vector<LinkCandidate>;

/// A client of the W3C Reconciliation API, versions 0.1 and 0.2. For one thread at a time.
class ReconciliationService
{
public:
    /// Waits. Null means that the work was stopped.
    using Fetch = std::function<DownloadPtr(const Request &)>;

    struct Type
    {
        std::string id;
        std::string name;
    };

    /// Reads its manifest.
    static Result<ReconciliationService> open(const std::string &address, Fetch fetch);

    /// Asks for the first of `texts`, as many as the service takes at once, and gives their candidates.
    Result<std::vector<LinkCandidates>> ask(std::span<const std::string> texts, const std::string &type);
    size_t batchSize() const { return m_batchSize; }

    std::string name;
    std::vector<Type> types;

private:
    Result<std::string> iriOf(const std::string &id) const;

    std::string m_address;
    Fetch m_fetch;
    std::string m_identifierSpace;
    std::string m_view;
    size_t m_batchSize = 0;
};

} // namespace sowl
