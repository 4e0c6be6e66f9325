sowl_editor_tests(Exports Results)

add_executable(TableBenchmark EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/benchmarks/TableBenchmark.cpp)
set_target_properties(TableBenchmark PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
target_link_libraries(TableBenchmark PRIVATE editor Qt6::Test)
# The peer is compiled here, and must not be slowed.
target_compile_options(TableBenchmark PRIVATE -O2)
