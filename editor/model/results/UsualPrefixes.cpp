#include "editor/model/results/UsualPrefixes.h"

#include "editor/authoring/scenario/Catalogue.h"
#include "ontology/Iri.h"

#include <set>

namespace sowl {

Prefixes prefixesFor(const std::vector<Triple> &triples, Prefixes own)
{
    std::set<std::string_view> used;
    for (const Triple &triple : triples) {
        used.insert(namespaceOf(triple.predicate));
        if (rdf.nameOf(triple.predicate) == "type")
            used.insert(namespaceOf(triple.object.text));
    }
    const auto offer = [&](const std::string &prefix, const std::string &space) {
        if (used.contains(space) && !own.has(prefix) && !own.prefixOf(space))
            own.set(prefix, space);
    };
    offer("schema", "http://schema.org/");
    offer("og", "http://ogp.me/ns#");
    for (const CatalogueEntry &entry : catalogue())
        offer(entry.prefix, entry.space);
    // Pages use both of its schemes.
    offer("sdo", "http://schema.org/");
    offer("sdo", "https://schema.org/");
    return own;
}

} // namespace sowl
