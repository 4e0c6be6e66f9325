add_library(sparql STATIC)
add_folders(sparql .)
target_link_libraries(sparql PUBLIC ontology PRIVATE PkgConfig::Sparql)
target_precompile_headers(sparql PRIVATE ${CORE_HEADERS} <chrono> <gmpxx.h>)
