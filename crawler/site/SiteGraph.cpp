#include "crawler/site/SiteGraph.h"

#include "crawler/document/Item.h"
#include "ontology/Iri.h"

namespace sowl {

void SiteGraph::place(Id term, bool isSubject)
{
    const std::string &iri = triples[term].text;
    const bool isOwn = iri.starts_with(layout.base());
    if (!triples[term].isIri() || !(isOwn || isSubject) || m_folderOf.contains(term))
        return;
    const std::optional<std::string> folder = layout.folderOf(iri);
    if (isOwn && !folder)
        m_unreachable.push_back(term);
    auto &[name, terms] = *m_folders.try_emplace(folder ? *folder : SiteLayout::spareFolderOf(iri)).first;
    terms.push_back(term);
    m_folderOf.emplace(term, &name);
}

void SiteGraph::layOut()
{
    triples.index();
    for (const std::string &iri :
         {rdfs("label"), skos("prefLabel"), dcterms("title"), std::string("https://schema.org/name"),
          std::string("http://schema.org/name"), std::string("http://xmlns.com/foaf/0.1/name"),
          std::string("http://purl.org/dc/elements/1.1/title")})
        m_labelProperties.push_back(triples.idOf(iri));
    const Id type = triples.idOf(rdf("type"));
    Ids described;
    Ids blankNodes;
    for (const auto &[subject, predicate, object] : triples.find({})) {
        place(subject, true);
        place(predicate, false);
        place(object, false);
        (triples[subject].isBlank() ? blankNodes : described).push_back(subject);
        if (predicate == type && triples[object].isIri() && triples[subject].isIri()
            && owl.nameOf(triples[object].text).empty())
            m_classes[object].push_back(subject);
    }
    const auto iriOf = [this](Id term) -> const std::string & { return triples[term].text; };
    for (auto &[folder, terms] : m_folders)
        std::ranges::sort(terms, {}, iriOf);
    if (blankNodes.empty())
        return;
    sortUnique(described);
    sortUnique(blankNodes);
    std::ranges::set_difference(blankNodes, withBlankNodes(described), std::back_inserter(m_looseBlankNodes));
}

const std::string *SiteGraph::folderOf(Id term) const
{
    const auto found = m_folderOf.find(term);
    return found == m_folderOf.end() ? nullptr : found->second;
}

SiteGraph::Ids SiteGraph::withBlankNodes(const Ids &subjects) const
{
    return shacl::closureOf(subjects, [this](const Ids &nodes) {
        Ids next;
        for (const Id node : nodes) {
            for (const sparql::IdTriple &triple : triples.find({node, 0, 0})) {
                if (triples[triple[2]].isBlank())
                    next.push_back(triple[2]);
            }
        }
        return next;
    });
}

std::vector<Triple> SiteGraph::triplesIn(const std::string &folder) const
{
    Ids subjects = m_folders.at(folder);
    if (folder.empty())
        std::ranges::copy(m_looseBlankNodes, std::back_inserter(subjects));
    std::vector<Triple> all;
    for (const Id subject : withBlankNodes(subjects)) {
        for (const sparql::IdTriple &triple : triples.find({subject, 0, 0}))
            all.push_back({triples[subject], triples[triple[1]].text, triples[triple[2]]});
    }
    // Pages come in any order, and a site should differ from the last one only where the data does.
    std::ranges::sort(all, {}, [](const Triple &one) {
        return std::tie(one.subject.text, one.predicate, one.object.text, one.object.language, one.object.datatype);
    });
    return all;
}

std::string SiteGraph::nameOf(Id term) const
{
    for (const Id property : m_labelProperties) {
        const std::string *first = nullptr;
        for (const sparql::IdTriple &triple : triples.find({term, property, 0})) {
            if (const Term &label = triples[triple[2]];
                label.isLiteral() && !label.text.empty() && (!first || label.text < *first))
                first = &label.text;
        }
        if (first)
            return *first;
    }
    const std::string &iri = triples[term].text;
    return iri.starts_with(layout.base()) && iri != layout.base() ? iri.substr(layout.base().size())
                                                                  : prefixes.compact(iri);
}

} // namespace sowl
