#pragma once

#include "crawler/base/DigestSet.h"
#include "crawler/plan/Plan.h"
#include "crawler/run/Crawl.h"
#include "crawler/run/ShapeCheck.h"
#include "crawler/state/Codec.h"

#include <set>

namespace sowl {

/// Notes the classes and properties under the base that the data uses and the scenario does not describe.
class TermsInUse
{
public:
    explicit TermsInUse(const Plan &plan);

    void note(const Triple &triple);
    void merge(const TermsInUse &other);
    std::vector<Triple> declarations() const;

private:
    const std::string &m_base;
    std::set<std::string> m_described;
    std::set<std::string> m_classes;
    std::set<std::string> m_dataProperties;
    std::set<std::string> m_objectProperties;
};

/// Gives a run's triples to the sink, each once, with their provenance if that is wanted. For one thread at a time.
class Output
{
public:
    Output(const Plan &plan, const CrawlOptions &options, TripleSink &sink, const CrawlObserver &observer);

    /// The slow part of `write`, which any thread may do beforehand.
    static std::vector<Digest> digestsOf(const Extraction &extraction);
    void write(const Visited &visited, const std::vector<Digest> &digests);
    /// Adds the declarations, and replaces the earlier result.
    Failure commit();
    /// The same, but into a file beside the earlier one. Gives its name.
    Result<QString> commitBeside();

    /// Null unless the plan has shapes.
    ShapeCheck *shapeCheck() { return m_shapeCheck ? &*m_shapeCheck : nullptr; }
    const Failure &failure() const { return m_failure; }
    size_t tripleCount() const { return m_tripleCount; }
    const TermsInUse &termsInUse() const { return m_termsInUse; }
    /// Whether the address of a graph's page could not be written.
    bool leftOutSource() const { return m_leftOutSource; }

private:
    void finish();
    Digest enterGraphOf(const std::string &url, int64_t retrieved);
    bool write(const Triple &triple, const Digest &digest);
    void write(const std::vector<Triple> &triples);

    const Plan &m_plan;
    const CrawlOptions &m_options;
    TripleSink &m_sink;
    const CrawlObserver &m_observer;
    TermsInUse m_termsInUse;
    std::optional<ShapeCheck> m_shapeCheck;
    DigestSet m_written;
    size_t m_tripleCount = 0;
    bool m_leftOutSource = false;
    Failure m_failure;
};

} // namespace sowl
