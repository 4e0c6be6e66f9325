add_library(editing STATIC Editor.cpp Gesture.cpp Graphs.cpp)
target_link_libraries(editing PUBLIC window testsupport Qt6::Test)
target_precompile_headers(editing PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QApplication> <QMainWindow> <QTest>
    <QTreeWidget> <QWebEngineView>)

foreach(name Browsing Drops Files Ontologies People Picking Results ScenarioDocument Steps)
    sowl_test(${name}Test editing)
    target_precompile_headers(${name}Test REUSE_FROM editing)
    set_tests_properties(${name}Test PROPERTIES RESOURCE_LOCK display)
endforeach()
add_dependencies(BrowsingTest crowler)
add_dependencies(PeopleTest crowler)
