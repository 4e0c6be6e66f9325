sowl_test(ChromiumTest browser testsupport)
set_tests_properties(ChromiumTest PROPERTIES RESOURCE_LOCK display)

add_library(browsing STATIC Browsing.cpp)
target_link_libraries(browsing PUBLIC chromium crawling Qt6::Network)
target_precompile_headers(browsing PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QTest>)

foreach(name Engines Events Exec Input Loss Manners Process Resume Settling)
    sowl_test(${name}Test browsing)
    target_precompile_headers(${name}Test REUSE_FROM browsing)
endforeach()
add_dependencies(ProcessTest crowler)
