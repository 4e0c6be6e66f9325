add_library(testsupport STATIC TestServer.cpp)
target_link_libraries(testsupport PUBLIC Qt6::Core PRIVATE Qt6::Network)
