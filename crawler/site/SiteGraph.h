#pragma once

#include "crawler/shacl/IndexedGraph.h"
#include "crawler/site/SiteLayout.h"
#include "ontology/Prefixes.h"

namespace sowl {

/// A result as a site shows it: which page each IRI has, and what it is called.
class SiteGraph
{
public:
    using Id = shacl::Id;
    using Ids = shacl::Ids;

    SiteGraph(SiteLayout layout, Prefixes prefixes) : layout(std::move(layout)), prefixes(std::move(prefixes)) {}

    /// Once all triples are added.
    void layOut();

    /// The IRIs that each folder's page is about. The top always has an entry.
    const std::map<std::string, Ids> &folders() const { return m_folders; }
    /// Null if it has no page.
    const std::string *folderOf(Id term) const;
    /// The IRIs under the base that no request would lead to their pages.
    const Ids &unreachable() const { return m_unreachable; }
    /// Their members, by class. Those of the terms that describe the data are left out.
    const std::map<Id, Ids> &classes() const { return m_classes; }
    /// The triples of a folder's IRIs, with those of the blank nodes that they lead to. The top has the other blank
    /// nodes.
    std::vector<Triple> triplesIn(const std::string &folder) const;
    /// Its label, else a short form of its IRI.
    std::string nameOf(Id term) const;

    const SiteLayout layout;
    const Prefixes prefixes;
    shacl::IndexedGraph triples;

private:
    void place(Id term, bool isSubject);
    Ids withBlankNodes(const Ids &subjects) const;

    std::map<std::string, Ids> m_folders{{"", {}}};
    std::unordered_map<Id, const std::string *> m_folderOf;
    Ids m_unreachable;
    Ids m_looseBlankNodes;
    std::map<Id, Ids> m_classes;
    Ids m_labelProperties;
};

} // namespace sowl
