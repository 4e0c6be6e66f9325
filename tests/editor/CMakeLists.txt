add_library(editing STATIC Editor.cpp Gesture.cpp Graphs.cpp)
target_link_libraries(editing PUBLIC window testsupport Qt6::Test)
target_precompile_headers(editing PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QApplication> <QMainWindow> <QTest>
    <QTreeWidget> <QWebEngineView>)

# Tests that open the editor's window. They share one pointer, so they run one at a time.
function(sowl_editor_tests)
    foreach(name ${ARGN})
        sowl_test(${name}Test editing)
        target_precompile_headers(${name}Test REUSE_FROM editing)
        set_tests_properties(${name}Test PROPERTIES RESOURCE_LOCK display)
    endforeach()
endfunction()

sowl_editor_tests(Browsing DocumentsEditing Drops Files Keyboard PageData People Picking Requests ScenarioDocument Steps Translations)
add_dependencies(BrowsingTest crowler)
add_dependencies(PeopleTest crowler)
# It kills a real editor.
add_dependencies(FilesTest sowl)
add_dependencies(TranslationsTest crowler sowl)
target_link_libraries(KeyboardTest PRIVATE language)
target_link_libraries(TranslationsTest PRIVATE language)

list(JOIN LUPDATE_ARGUMENTS " " scan)
get_target_property(lupdate Qt6::lupdate LOCATION)
set_property(SOURCE TranslationsTest.cpp PROPERTY COMPILE_DEFINITIONS
    LUPDATE="${lupdate}" LUPDATE_ARGUMENTS="${scan}" SOURCES="${PROJECT_SOURCE_DIR}" SOWL="$<TARGET_FILE:sowl>")

sowl_editor_tests(Linking LocalFiles Rendering SourcesEditing ValueFitting Window)

foreach(folder graph learner ontology results selectors values)
    add_subdirectory(${folder})
endforeach()
