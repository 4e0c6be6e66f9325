#include "crawler/site/Description.h"

#include "crawler/base/Url.h"
#include "ontology/Ascii.h"
#include "ontology/Iri.h"

namespace sowl {
namespace {

using LinkSet = DataSetDescription::LinkSet;

Term numberOf(size_t count)
{
    return Term::literal(std::to_string(count), xsd("integer"));
}

/// One for each property and host. Classes and the vocabularies that describe the data are no links.
std::vector<LinkSet> linkSetsOf(const SiteGraph &graph)
{
    std::map<std::pair<std::string_view, std::string_view>, LinkSet> sets;
    for (const auto &[subject, predicate, object] : graph.triples.find({})) {
        const Term &target = graph.triples[object];
        const std::string &property = graph.triples[predicate].text;
        if (!target.isIri() || graph.folderOf(object) || !isWebScheme(schemeOf(target.text))
            || graph.triples[subject].text == graph.layout.base() || rdf.nameOf(property) == "type"
            || isOneOf(rdfs.nameOf(property), {"subClassOf", "subPropertyOf", "domain", "range"}))
            continue;
        const std::string_view iri = target.text;
        const std::string_view host = iri.substr(0, iri.find_first_of("/?#", iri.find("//") + 2));
        LinkSet &set = sets[{property, host}];
        if (set.count++ == 0)
            set = {property, target.text, 1};
        set.space.erase(std::ranges::mismatch(set.space, iri).in1, set.space.end());
        if (const size_t end = set.space.find_last_of("/#"); end >= host.size())
            set.space.resize(end + 1);
    }
    std::vector<LinkSet> all;
    for (auto &[key, set] : sets)
        all.push_back(std::move(set));
    return all;
}

size_t distinctAt(const SiteGraph &graph, size_t place)
{
    std::vector<bool> seen;
    for (const sparql::IdTriple &triple : graph.triples.find({})) {
        seen.resize(std::max<size_t>(seen.size(), triple.at(place) + 1));
        seen[triple.at(place)] = true;
    }
    return size_t(std::ranges::count(seen, true));
}

} // namespace

DataSetDescription::DataSetDescription(const SiteGraph &graph, const Plan &plan, const QDate &date)
    : day(date.toString(Qt::ISODate).toStdString()), linkSets(linkSetsOf(graph))
{
    const SiteLayout &layout = graph.layout;
    const auto node = [&](const std::string &name) { return Term::iri(layout.addressOf("void.ttl") + '#' + name); };
    const auto say = [&](const Term &subject, const std::vector<std::pair<std::string, Term>> &facts) {
        for (const auto &[property, object] : facts)
            triples.push_back({subject, property, object});
    };
    const Term dataSet = node("dataset");
    const Term dump = Term::iri(layout.addressOf("dump.nt"));
    const Term modified = Term::literal(day, xsd("date"));
    for (const Triple &triple : plan.declarations) {
        if (triple.subject.text != plan.base || triple.predicate == rdf("type"))
            continue;
        if (triple.predicate == owl("imports"))
            say(dataSet, {{voidTerms("vocabulary"), triple.object}});
        else if (triple.predicate != dcterms("modified"))
            metadata.emplace_back(triple.predicate, triple.object);
    }
    const auto given = [&](const std::string &property) {
        const auto found = std::ranges::find(metadata, property, &std::pair<std::string, Term>::first);
        return found == metadata.end() ? Term() : found->second;
    };
    for (const std::string &name : {given(dcterms("title")).text, given(rdfs("label")).text, plan.name, layout.root()})
        title = title.empty() ? name : title;

    shacl::Ids entities;
    for (const auto &[type, members] : graph.classes())
        std::ranges::copy(members, std::back_inserter(entities));
    sortUnique(entities);
    say(dataSet, metadata);
    if (given(dcterms("title")).text.empty())
        say(dataSet, {{dcterms("title"), Term::literal(title)}});
    say(dataSet, {{rdf("type"), Term::iri(dcat("Dataset"))},
                  {rdf("type"), Term::iri(voidTerms("Dataset"))},
                  {dcterms("modified"), modified},
                  {dcat("landingPage"), Term::iri(layout.root())},
                  {dcat("distribution"), node("dump")},
                  {voidTerms("dataDump"), dump},
                  {voidTerms("uriSpace"), Term::literal(plan.base)},
                  {voidTerms("triples"), numberOf(graph.triples.find({}).size())},
                  {voidTerms("entities"), numberOf(entities.size())},
                  {voidTerms("classes"), numberOf(graph.classes().size())},
                  {voidTerms("distinctSubjects"), numberOf(distinctAt(graph, 0))},
                  {voidTerms("properties"), numberOf(distinctAt(graph, 1))},
                  {voidTerms("distinctObjects"), numberOf(distinctAt(graph, 2))}});
    say(node("dump"),
        {{rdf("type"), Term::iri(dcat("Distribution"))},
         {dcat("accessURL"), dump},
         {dcat("downloadURL"), dump},
         {dcat("mediaType"), Term::iri("http://www.iana.org/assignments/media-types/application/n-triples")},
         {dcterms("modified"), modified}});
    if (const Term licence = given(dcterms("license")); !licence.text.empty())
        say(node("dump"), {{dcterms("license"), licence}});
    for (const auto &[type, members] : graph.classes()) {
        const Term part = node("class-" + digestOf(graph.triples[type].text).hex());
        say(dataSet, {{voidTerms("classPartition"), part}});
        say(part, {{voidTerms("class"), graph.triples[type]}, {voidTerms("entities"), numberOf(members.size())}});
    }
    for (const LinkSet &set : linkSets) {
        const Term links = node("links-" + digestOf(set.property, set.space).hex());
        const Term target = node("target-" + digestOf(set.space).hex());
        say(dataSet, {{voidTerms("subset"), links}});
        say(links, {{rdf("type"), Term::iri(voidTerms("Linkset"))},
                    {voidTerms("linkPredicate"), Term::iri(set.property)},
                    {voidTerms("subjectsTarget"), dataSet},
                    {voidTerms("objectsTarget"), target},
                    {voidTerms("triples"), numberOf(set.count)}});
        say(target,
            {{rdf("type"), Term::iri(voidTerms("Dataset"))}, {voidTerms("uriSpace"), Term::literal(set.space)}});
    }
    const auto order = [&](const Triple &one) {
        return std::tuple(one.subject != dataSet, one.subject.text, one.predicate, one.object.text);
    };
    std::ranges::sort(triples, {}, order);
    triples.erase(std::ranges::unique(triples).begin(), triples.end());
}

} // namespace sowl
