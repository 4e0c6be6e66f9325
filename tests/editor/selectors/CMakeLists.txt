sowl_editor_tests(Assistant)
sowl_test(SelectorBenchmarkTest authoring)
target_sources(SelectorBenchmarkTest PRIVATE Layouts.cpp LayoutTemplate.cpp LayoutTree.cpp Redesigns.cpp Trainee.cpp)
target_precompile_headers(SelectorBenchmarkTest PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QTest>)

# These are optimised throughout, since the linker would take the standard library's code from their objects.
add_executable(HighlightBenchmark EXCLUDE_FROM_ALL ../../benchmarks/HighlightBenchmark.cpp ../Editor.cpp ../Gesture.cpp)
add_executable(SuggestOnPages EXCLUDE_FROM_ALL ../../benchmarks/SuggestOnPages.cpp)
foreach(name HighlightBenchmark SuggestOnPages)
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE window editor browser crawler ontology testsupport Qt6::Test)
    target_compile_options(${name} PRIVATE -O2)
endforeach()
