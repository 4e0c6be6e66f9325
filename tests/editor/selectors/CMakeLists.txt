sowl_editor_tests(Assistant)

add_library(layouts STATIC Layouts.cpp LayoutTemplate.cpp LayoutTree.cpp Redesigns.cpp Trainee.cpp)
target_link_libraries(layouts PUBLIC authoring)
target_precompile_headers(layouts PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp>)
sowl_test(SelectorBenchmarkTest layouts)

# These are optimised throughout, since the linker would take the standard library's code from their objects.
add_executable(WindowBenchmark EXCLUDE_FROM_ALL ../../benchmarks/WindowBenchmark.cpp ../Editor.cpp ../Gesture.cpp
    ../Graphs.cpp)
target_link_libraries(WindowBenchmark PRIVATE window editor browser crawler ontology testsupport Qt6::Test)
add_executable(ListReadings EXCLUDE_FROM_ALL ../../benchmarks/ListReadings.cpp)
target_link_libraries(ListReadings PRIVATE layouts)
foreach(name WindowBenchmark ListReadings)
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_compile_options(${name} PRIVATE -O2)
endforeach()

add_executable(ActionsBenchmark EXCLUDE_FROM_ALL ../../benchmarks/ActionsBenchmark.cpp)
target_link_libraries(ActionsBenchmark PRIVATE editing)
set_target_properties(ActionsBenchmark PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
