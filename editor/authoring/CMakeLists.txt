# It needs no window, so it links neither widgets nor WebEngine.
add_library(authoring STATIC)
add_folders(authoring *)
target_link_libraries(authoring PUBLIC crawler INTERFACE $<LINK_ONLY:vocabularies>)
target_precompile_headers(authoring PRIVATE ${CORE_HEADERS} <set> <nlohmann/json.hpp> <QUrl>)
