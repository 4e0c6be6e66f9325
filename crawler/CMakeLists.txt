add_library(crawler STATIC)
add_folders(crawler base value document document/html document/pieces selector fingerprint plan access access/mail render harvest harvest/embedded
    harvest/own extract scenario output state state/postgres query run run/team ping)
target_link_libraries(crawler
    PUBLIC ontology sparql nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::Crawl PkgConfig::Domains entities Threads::Threads Qt6::Network
)
target_precompile_headers(crawler PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp>)

add_subdirectory(ping/server)
add_subdirectory(query/sparql)
