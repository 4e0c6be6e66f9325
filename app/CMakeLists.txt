add_executable(crowler Console.cpp CrowlerOptions.cpp crowler.cpp)
target_link_libraries(crowler PRIVATE crawler)
