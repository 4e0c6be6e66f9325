#include "ontology/CommonNamespaces.h"

#include "ontology/Term.h"

#include <cassert>
#include <map>

namespace sowl {

std::string commonNamespace(std::string_view prefix)
{
    static const std::map<std::string_view, std::string_view> namespaces{
        {"bibo", "http://purl.org/ontology/bibo/"},
        {"cc", "http://creativecommons.org/ns#"},
        {"csvw", "http://www.w3.org/ns/csvw#"},
        {"dc", "http://purl.org/dc/elements/1.1/"},
        {"dcat", "http://www.w3.org/ns/dcat#"},
        {"dcmitype", "http://purl.org/dc/dcmitype/"},
        {"dcterms", "http://purl.org/dc/terms/"},
        {"doap", "http://usefulinc.com/ns/doap#"},
        {"eli", "http://data.europa.eu/eli/ontology#"},
        {"foaf", "http://xmlns.com/foaf/0.1/"},
        {"geo", "http://www.w3.org/2003/01/geo/wgs84_pos#"},
        {"gn", "http://www.geonames.org/ontology#"},
        {"gr", "http://purl.org/goodrelations/v1#"},
        {"mo", "http://purl.org/ontology/mo/"},
        {"oa", "http://www.w3.org/ns/oa#"},
        {"odrl", "http://www.w3.org/ns/odrl/2/"},
        {"og", "http://ogp.me/ns#"},
        {"org", "http://www.w3.org/ns/org#"},
        {"owl", owl.iri},
        {"prov", "http://www.w3.org/ns/prov#"},
        {"qb", "http://purl.org/linked-data/cube#"},
        {"rdf", rdf.iri},
        {"rdfs", rdfs.iri},
        {"schema", "http://schema.org/"},
        {"sioc", "http://rdfs.org/sioc/ns#"},
        {"skos", "http://www.w3.org/2004/02/skos/core#"},
        {"skosxl", "http://www.w3.org/2008/05/skos-xl#"},
        {"sosa", "http://www.w3.org/ns/sosa/"},
        {"ssn", "http://www.w3.org/ns/ssn/"},
        {"time", "http://www.w3.org/2006/time#"},
        {"vcard", "http://www.w3.org/2006/vcard/ns#"},
        {"void", "http://rdfs.org/ns/void#"},
        {"xml", "http://www.w3.org/XML/1998/namespace"},
        {"xsd", xsd.iri},
    };
    assert(namespaces.contains(prefix));
    return std::string(namespaces.at(prefix));
}

} // namespace sowl
