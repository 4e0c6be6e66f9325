add_library(shacl STATIC)
add_folders(shacl .)
target_link_libraries(shacl PUBLIC sparql PRIVATE PkgConfig::Sparql)
target_precompile_headers(shacl REUSE_FROM sparql)
