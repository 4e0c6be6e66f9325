file(GLOB targets CONFIGURE_DEPENDS *Fuzzer.cpp)

if(NOT SOWL_FUZZ)
    # Never built; it tells the linter how these files compile.
    add_library(fuzzers OBJECT EXCLUDE_FROM_ALL Entry.cpp ${targets})
    target_link_libraries(fuzzers PRIVATE crawler)
    return()
endif()

set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)

# Only the parsers and what they use, since instrumented code is slow to compile.
set(patterns
    crawler/query/sparql/*
    crawler/base/* crawler/value/* crawler/document/* crawler/document/html/* crawler/document/pieces/*
    crawler/selector/* crawler/fingerprint/* crawler/plan/*
    crawler/access/Body crawler/access/CookieFile crawler/access/Listing crawler/access/Proxies crawler/access/Refresh
    crawler/access/Retries crawler/access/Robots crawler/access/Sender crawler/access/Sitemap
    crawler/access/HttpOptions crawler/access/mail/ImapResponse crawler/access/mail/ImapUrl crawler/access/mail/Mail
    crawler/harvest/* crawler/harvest/embedded/* crawler/harvest/own/*
    crawler/scenario/* crawler/state/Codec
    crawler/ping/Export crawler/ping/Protocol crawler/ping/Xml
    ontology/*Reader ontology/Graph ontology/Iri ontology/IriReference ontology/Prefixes
    ontology/CommonNamespaces ontology/MarkupEscaping ontology/TurtleTokens
    ontology/jsonld/* crawler/extract/HarvestedTerms crawler/access/AddressRule
)
list(TRANSFORM patterns REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/\\1.cpp")
file(GLOB sources CONFIGURE_DEPENDS ${patterns})
add_library(parsers STATIC Entry.cpp ${sources})
target_compile_options(parsers PUBLIC -O1 -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS ${sanitizers})
target_link_options(parsers PUBLIC ${sanitizers})
# What they only refer to, as the compiler does to the steps' actions, comes from `crawler`, which is not instrumented.
target_link_libraries(parsers
    PUBLIC crawler Qt6::Core nlohmann_json::nlohmann_json PkgConfig::Rdf PkgConfig::Crawl PkgConfig::Sparql)
target_precompile_headers(parsers PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp>)

add_custom_target(fuzzers)
foreach(source ${targets})
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE parsers)
    target_precompile_headers(${name} REUSE_FROM parsers)
    add_dependencies(fuzzers ${name})
endforeach()
