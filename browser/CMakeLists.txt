add_library(browser STATIC
    CrawlPage.cpp
    LoadFailure.cpp
    PageLink.cpp
    PageRules.cpp
    PageView.cpp
    PooledTab.cpp
    ScriptedPage.cpp
    Scripts.cpp
    StandIn.cpp
    TabPool.cpp
    WebEngine.cpp
    WebSession.cpp
    scripts.qrc
)
set_target_properties(browser PROPERTIES AUTOMOC ON AUTORCC ON)
target_link_libraries(browser PUBLIC crawler Qt6::WebEngineWidgets PRIVATE Qt6::WebChannel)
target_precompile_headers(browser PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QWebEnginePage> <QWebEngineView>)
