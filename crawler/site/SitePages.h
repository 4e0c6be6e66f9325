#pragma once

#include "crawler/site/Description.h"
#include "crawler/site/SiteFolder.h"

namespace sowl {

/// Writes the readable pages of a site.
class SitePages
{
public:
    SitePages(SiteGraph &graph, const DataSetDescription &description, SiteFolder &files);

    /// The page of a folder, with the lists that it links to. `jsonLd` is its data.
    Failure write(const std::string &folder, const std::string &jsonLd);

private:
    using Id = SiteGraph::Id;
    /// With their names, in the order of those.
    using Named = std::vector<std::pair<std::string, Id>>;
    class Html;

    Named named(const SiteGraph::Ids &terms) const;
    std::string writeList(const std::string &title, const Named &entries, Id target, const Digest &name);
    void addValue(Html &page, Id term, int depth);
    void addLinksOut(Html &page, Id subject, int depth = 0);
    void addLinksIn(Html &page, Id object);
    void addOverview(Html &page);
    void save(Html &page);

    SiteGraph &m_graph;
    const DataSetDescription &m_description;
    SiteFolder &m_files;
    const Id m_type;
    std::map<Id, std::string> m_classLists; ///< The paths of their first pages.
    std::set<Id> m_shownBlankNodes;         ///< On the page at hand.
    Failure m_failure;
};

} // namespace sowl
