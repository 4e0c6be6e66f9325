add_library(scripts STATIC scripts/Scripts.cpp scripts.qrc)
set_target_properties(scripts PROPERTIES AUTORCC ON)
target_link_libraries(scripts PUBLIC crawler)

add_library(chromium STATIC)
add_folders(chromium chromium)
target_link_libraries(chromium PUBLIC scripts PRIVATE PkgConfig::Crawl)
target_precompile_headers(chromium PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp>)

add_library(browser STATIC PageView.cpp ScriptedPage.cpp StandIn.cpp WebEngine.cpp WebSession.cpp)
set_target_properties(browser PROPERTIES AUTOMOC ON)
target_link_libraries(browser PUBLIC chromium Qt6::WebEngineWidgets PRIVATE Qt6::WebChannel)
target_precompile_headers(browser PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QWebEnginePage> <QWebEngineView>)
