sowl_editor_tests(Exports Problems Records Results)
sowl_test(ReviewTest authoring testsupport)

add_executable(TableBenchmark EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/benchmarks/TableBenchmark.cpp)
set_target_properties(TableBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(TableBenchmark PRIVATE editor Qt6::Test)
# The peer is compiled here, and must not be slowed.
target_compile_options(TableBenchmark PRIVATE -O2)

add_executable(RunBenchmark EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/benchmarks/RunBenchmark.cpp)
set_target_properties(RunBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(RunBenchmark PRIVATE editor)

add_executable(ProblemsBenchmark EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/benchmarks/ProblemsBenchmark.cpp)
set_target_properties(ProblemsBenchmark PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(ProblemsBenchmark PRIVATE editing)
