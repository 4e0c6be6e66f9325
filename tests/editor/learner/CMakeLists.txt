add_library(drafting STATIC Drafting.cpp)
target_link_libraries(drafting PUBLIC authoring testsupport Qt6::Test)
target_precompile_headers(drafting PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QTest>)

foreach(name Correcting Draft DraftCommand Pointing)
    sowl_test(${name}Test drafting)
    target_precompile_headers(${name}Test REUSE_FROM drafting)
endforeach()
add_dependencies(DraftCommandTest crowler)
