add_library(crawling STATIC Crawling.cpp)
target_link_libraries(crawling PUBLIC crawler testsupport Qt6::Test)
target_precompile_headers(crawling PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QTest>)

foreach(name Calls Compiler Crowler Datatypes Fingerprint Http Individuals Page Paginate ScenarioFile Selector
        Url ValueSteps)
    sowl_test(${name}Test crawling)
    target_precompile_headers(${name}Test REUSE_FROM crawling)
endforeach()
add_dependencies(CrowlerTest crowler)
