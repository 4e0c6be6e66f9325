#pragma once

#include "crawler/plan/Plan.h"
#include "crawler/site/SiteGraph.h"

#include <QDate>

namespace sowl {

inline constexpr Namespace dcat{"http://www.w3.org/ns/dcat#"};
inline constexpr Namespace voidTerms{"http://rdfs.org/ns/void#"};

/// What a site says of its data set.
struct DataSetDescription
{
    /// The links of one property into another data set.
    struct LinkSet
    {
        std::string property;
        std::string space; ///< What all its targets begin with.
        size_t count = 0;
    };

    DataSetDescription(const SiteGraph &graph, const Plan &plan, const QDate &date);

    std::string title;
    std::string day;
    std::vector<std::pair<std::string, Term>> metadata; ///< The scenario's own, by property.
    std::vector<LinkSet> linkSets;
    std::vector<Triple> triples; ///< In DCAT and VoID.
};

} // namespace sowl
