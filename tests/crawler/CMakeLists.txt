add_library(crawling STATIC Crawling.cpp)
target_link_libraries(crawling PUBLIC crawler testsupport Qt6::Test)
target_precompile_headers(crawling PRIVATE ${CORE_HEADERS} <nlohmann/json.hpp> <QTest>)

set(library_tests
    AddressRule Calls Compiler Datatypes Documents Embedded Extractors Fingerprint Http Individuals JsonPath
    Mail Pace Page Paginate Robots ScenarioFile Schema Secrets Selector Sources Sparql State Terms Url ValueSteps)
list(APPEND library_tests Cookies Services Slips)
list(APPEND library_tests Sheets Workbooks)
set(program_tests Archives Crowler Harvest JsonLd LargeData LookUp QueryCommand RunFiles Shapes Simulation Tokens Unattended
    Validate Weeks Workers)
list(APPEND library_tests LocaleRoundTrip Ranges WrittenValues)
foreach(name ${library_tests} ${program_tests})
    sowl_test(${name}Test crawling)
    target_precompile_headers(${name}Test REUSE_FROM crawling)
endforeach()

sowl_test(AccessTest crawling flags)

sowl_test(StoreTest crawling Qt6::Network)
target_sources(StoreTest PRIVATE Rdf4jStandIn.cpp Virtuoso.cpp)
target_compile_definitions(StoreTest PRIVATE RDF4J_READER="${CMAKE_CURRENT_SOURCE_DIR}/Rdf4jReader.java")
sowl_test(PingTest pingserver testsupport)
sowl_test(SiteTest crawling Qt6::Network)
foreach(name ${program_tests} Site Store Ping)
    add_dependencies(${name}Test crowler)
endforeach()

# Both kinds of state pass the same tests.
foreach(name LargeData State Tokens Unattended)
    add_test(NAME ${name}TestOnPostgreSql COMMAND ${name}Test)
    set_tests_properties(${name}TestOnPostgreSql PROPERTIES TIMEOUT 900 ENVIRONMENT TEST_STATE=postgresql)
endforeach()
