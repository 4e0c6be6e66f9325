#pragma once

#include "editor/model/records/CrawlResult.h"
#include "editor/panels/graph/Diagram.h"

namespace sowl {

/// The individuals of a result, and the links between them.
class ResultGraph
{
public:
    /// The result must outlive it.
    explicit ResultGraph(const CrawlResult &result);

    /// As many as fit, from the first, each with what it links to.
    Diagram overview() const;
    /// Empty if the result has no such individual.
    Diagram around(const std::string &iri) const;

    size_t size() const { return m_individuals.size(); }
    const std::string &iriOf(size_t index) const { return m_individuals[index].front()->subject.text; }
    /// Its name and its short IRI.
    QString captionOf(size_t index) const;

private:
    using Statements = std::vector<const Triple *>;

    /// The individual that a triple links to.
    std::optional<size_t> targetOf(const Triple &triple) const;
    const Triple *namingOf(size_t index) const;
    Diagram draw(const std::vector<size_t> &chosen, bool hasCentre, const QString &note) const;

    const CrawlResult &m_result;
    std::vector<Statements> m_individuals;
    std::unordered_map<std::string_view, size_t> m_places;
};

} // namespace sowl
