#include "editor/authoring/scenario/Catalogue.h"

#include "ontology/CommonNamespaces.h"
#include "ontology/Result.h"

namespace sowl {
namespace {

const CatalogueEntry *entryWith(std::string CatalogueEntry::*member, std::string_view value)
{
    const auto found = std::ranges::find(catalogue(), value, member);
    return found == catalogue().end() ? nullptr : &*found;
}

} // namespace

const std::vector<CatalogueEntry> &catalogue()
{
    static const std::vector<CatalogueEntry> entries{
        {"adms", "http://www.w3.org/ns/adms#", "Asset Description Metadata Schema",
         Tr::tr("Identifiers, versions and status; used by DCAT-AP")},
        {"bf", "http://id.loc.gov/ontologies/bibframe/", "BIBFRAME", Tr::tr("Library catalogues"),
         "https://id.loc.gov/ontologies/bibframe.rdf"},
        {"bibo", commonNamespace("bibo"), "Bibliographic Ontology", Tr::tr("Books, articles and citations")},
        {"bio", "http://purl.org/vocab/bio/0.1/", "BIO",
         Tr::tr("Births, marriages, deaths and other events of a life")},
        {"cc", commonNamespace("cc"), "Creative Commons", Tr::tr("Licences and attribution"),
         "https://creativecommons.org/schema.rdf"},
        {"crm", "http://www.cidoc-crm.org/cidoc-crm/", "CIDOC CRM", Tr::tr("Museums and cultural heritage")},
        {"csvw", commonNamespace("csvw"), "CSV on the Web", Tr::tr("Tables and their columns")},
        {"dc", commonNamespace("dc"), "Dublin Core Elements", Tr::tr("Title, creator and date, as plain text")},
        {"dcat", commonNamespace("dcat"), "Data Catalog Vocabulary",
         Tr::tr("Open data sets and their distributions; used by DCAT-AP")},
        {"dcatap", "http://data.europa.eu/r5r/", "DCAT-AP", Tr::tr("The European additions to DCAT"),
         "https://semiceu.github.io/DCAT-AP/r5r/releases/3.0.0/voc/r5r.ttl"},
        {"dcmitype", commonNamespace("dcmitype"), "DCMI Type Vocabulary",
         Tr::tr("Kinds of resource, such as text, image and sound")},
        {"dcterms", commonNamespace("dcterms"), "Dublin Core Terms",
         Tr::tr("Title, creator, date and licence of anything; used by DCAT-AP")},
        {"doap", commonNamespace("doap"), "Description of a Project", Tr::tr("Software projects")},
        {"edm", "http://www.europeana.eu/schemas/edm/", "Europeana Data Model",
         Tr::tr("Objects of libraries, archives and museums")},
        {"eli", commonNamespace("eli"), "European Legislation Identifier",
         Tr::tr("Laws and regulations; used by DCAT-AP")},
        {"event", "http://purl.org/NET/c4dm/event.owl#", "Event Ontology",
         Tr::tr("Events with a time, a place and participants")},
        {"fabio", "http://purl.org/spar/fabio/", "FaBiO", Tr::tr("Scholarly publications")},
        {"foaf", commonNamespace("foaf"), "Friend of a Friend",
         Tr::tr("People, organizations and their pages; used by DCAT-AP"), "http://xmlns.com/foaf/spec/index.rdf"},
        {"geo", commonNamespace("geo"), "WGS84 Geo Positioning", Tr::tr("Latitude and longitude")},
        {"gn", commonNamespace("gn"), "GeoNames", Tr::tr("Place names and administrative divisions"),
         "https://www.geonames.org/ontology/ontology_v3.3.rdf"},
        {"gr", commonNamespace("gr"), "GoodRelations", Tr::tr("Products, offers, prices and opening hours")},
        {"gsp", "http://www.opengis.net/ont/geosparql#", "GeoSPARQL", Tr::tr("Geometries; used by DCAT-AP")},
        {"locn", "http://www.w3.org/ns/locn#", "Core Location Vocabulary",
         Tr::tr("Addresses and places; used by DCAT-AP")},
        {"m8g", "http://data.europa.eu/m8g/", "SEMIC Core Vocabularies", Tr::tr("Public bodies, services and events")},
        {"mo", commonNamespace("mo"), "Music Ontology", Tr::tr("Artists, recordings and performances")},
        {"oa", commonNamespace("oa"), "Web Annotation Vocabulary", Tr::tr("Notes on documents")},
        {"odrl", commonNamespace("odrl"), "ODRL", Tr::tr("Permissions and duties; used by DCAT-AP")},
        {"ore", "http://www.openarchives.org/ore/terms/", "OAI-ORE", Tr::tr("Digital objects made of several files")},
        {"org", commonNamespace("org"), "Organization Ontology",
         Tr::tr("Organizations, departments, posts and members")},
        {"owl", commonNamespace("owl"), "OWL", Tr::tr("Saying that two things are the same, and writing ontologies")},
        {"pc", "http://purl.org/procurement/public-contracts#", "Public Contracts Ontology",
         Tr::tr("Public contracts and tenders")},
        {"person", "http://www.w3.org/ns/person#", "Core Person Vocabulary", Tr::tr("People in public registers")},
        {"premis", "http://www.loc.gov/premis/rdf/v3/", "PREMIS", Tr::tr("Digital preservation"),
         "https://id.loc.gov/ontologies/premis-3-0-0.rdf"},
        {"prov", commonNamespace("prov"), "PROV-O", Tr::tr("Where data came from; used by DCAT-AP"),
         "http://www.w3.org/ns/prov-o"},
        {"pu", "https://data.gov.cz/slovník/podmínky-užití/", "Podmínky užití",
         Tr::tr("Terms of use of Czech open data; used by DCAT-AP-CZ")},
        {"qb", commonNamespace("qb"), "Data Cube", Tr::tr("Statistics")},
        {"rdfs", commonNamespace("rdfs"), "RDF Schema", Tr::tr("Labels, comments and links for anything")},
        {"rico", "https://www.ica.org/standards/RiC/ontology#", "Records in Contexts",
         Tr::tr("Archives, their records and their creators")},
        {"rov", "http://www.w3.org/ns/regorg#", "Registered Organization Vocabulary",
         Tr::tr("Companies in a business register")},
        {"schema", "https://schema.org/", "Schema.org",
         Tr::tr("Nearly anything: people, places, events, products and works"),
         "https://schema.org/version/latest/schemaorg-current-https.ttl"},
        {"sioc", commonNamespace("sioc"), "SIOC", Tr::tr("Forums, blogs and posts")},
        {"skos", commonNamespace("skos"), "SKOS", Tr::tr("Thesauri and code lists; used by DCAT-AP")},
        {"skosxl", commonNamespace("skosxl"), "SKOS-XL", Tr::tr("Labels that have data of their own")},
        {"sosa", commonNamespace("sosa"), "SOSA", Tr::tr("Sensors and observations")},
        {"spdx", "http://spdx.org/rdf/terms#", "SPDX", Tr::tr("Checksums and licences; used by DCAT-AP")},
        {"time", commonNamespace("time"), "Time Ontology", Tr::tr("Instants and intervals; used by DCAT-AP")},
        {"vcard", commonNamespace("vcard"), "vCard", Tr::tr("Contacts and postal addresses; used by DCAT-AP")},
        {"void", commonNamespace("void"), "VoID", Tr::tr("Linked data sets")},
    };
    return entries;
}

const CatalogueEntry *catalogueEntryOfPrefix(std::string_view prefix)
{
    // DCAT-AP and schema.org spell it so.
    return entryWith(&CatalogueEntry::prefix, prefix == "dct" ? "dcterms" : prefix);
}

const CatalogueEntry *catalogueEntryOfNamespace(std::string_view space)
{
    return entryWith(&CatalogueEntry::space, space);
}

} // namespace sowl
