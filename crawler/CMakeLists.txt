add_library(crawler STATIC)
add_folders(crawler base value document document/html document/pieces selector fingerprint plan access access/mail lookup render harvest harvest/embedded
    harvest/own extract scenario output state state/postgres query site run run/team ping)
find_library(Simdjson simdjson REQUIRED)
target_link_libraries(crawler
    PUBLIC ontology sparql shacl nlohmann_json::nlohmann_json
    PRIVATE PkgConfig::Crawl PkgConfig::Domains ${Simdjson} entities Threads::Threads Qt6::Network
)
target_precompile_headers(crawler PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp>)

# These call each other for every token or node of a page, so they are inlined as one unit.
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release)
    file(GLOB PerNode CONFIGURE_DEPENDS document/html/*.cpp)
    list(APPEND PerNode base/CharacterReferences.cpp document/Document.cpp document/Layout.cpp document/Text.cpp
        selector/CssMatcher.cpp)
    list(TRANSFORM PerNode PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ REGEX "^[^/]")
    get_target_property(Others crawler SOURCES)
    list(REMOVE_ITEM Others ${PerNode})
    set_target_properties(crawler PROPERTIES SOURCES "${Others}")
    add_library(pernode OBJECT ${PerNode})
    set_target_properties(pernode PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_compile_options(pernode PRIVATE -O3 -finline-limit=1000 --param=inline-unit-growth=300)
    target_link_libraries(pernode PRIVATE ontology nlohmann_json::nlohmann_json)
    target_link_libraries(crawler PRIVATE pernode)
endif()

add_subdirectory(ping/server)
add_subdirectory(query/sparql)
add_subdirectory(shacl)
