add_library(ontology STATIC)
add_folders(ontology . jsonld)
target_link_libraries(ontology PUBLIC Qt6::Core PRIVATE PkgConfig::Rdf nlohmann_json::nlohmann_json)
target_precompile_headers(ontology PRIVATE ${CORE_HEADERS})
