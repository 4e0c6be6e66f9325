add_library(ontology STATIC
    Graph.cpp
    Iri.cpp
    IriReference.cpp
    JsonLdWriter.cpp
    OwlXmlReader.cpp
    Prefixes.cpp
    RdfReader.cpp
    RdfWriter.cpp
    RdfXmlReader.cpp
    RdfXmlWriter.cpp
    TurtleReader.cpp
    Vocabulary.cpp
    XmlLiteral.cpp
    XmlReader.cpp
)
add_subdirectory(jsonld)
target_link_libraries(ontology PUBLIC Qt6::Core PRIVATE PkgConfig::Rdf nlohmann_json::nlohmann_json)
target_precompile_headers(ontology PRIVATE ${CORE_HEADERS})
