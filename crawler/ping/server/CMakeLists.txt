# A library of its own, so that the editor links no HTTP server.
add_library(pingserver STATIC)
add_folders(pingserver .)
target_link_libraries(pingserver PUBLIC crawler Qt6::Network PRIVATE PkgConfig::Serve Threads::Threads)
