# Each test is one source file, named like its program.
function(sowl_test name)
    add_executable(${name} ${name}.cpp)
    set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
    target_link_libraries(${name} PRIVATE Qt6::Test ${ARGN})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 900)
endfunction()

# Qt would define each folder's path, so that folders could not share a precompiled header.
set_property(TARGET Qt6::Test PROPERTY INTERFACE_COMPILE_DEFINITIONS QT_TESTLIB_LIB)
# A program can use a library's precompiled header only if both are compiled with -fPIC.
add_compile_options(-O0 -fPIC)
add_compile_definitions(
    FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
    EXAMPLES="${PROJECT_SOURCE_DIR}/resources/examples"
    CROWLER="$<TARGET_FILE:crowler>"
)

# A window in a test looks for the examples and the manual beside its program's folder.
file(CREATE_LINK ${PROJECT_BINARY_DIR}/share ${PROJECT_BINARY_DIR}/tests/share SYMBOLIC)

add_subdirectory(support)
add_subdirectory(sanitizers)
add_subdirectory(ontology)
add_subdirectory(crawler)
add_subdirectory(browser)
add_subdirectory(editor)
add_subdirectory(conformance)
add_subdirectory(fuzz)

add_test(NAME Layers COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/layers/run)
add_test(NAME Installation COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installation/run ${PROJECT_BINARY_DIR})
