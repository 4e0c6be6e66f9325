add_executable(crowler Console.cpp CrowlerOptions.cpp crowler.cpp)
target_link_libraries(crowler PRIVATE browser)

# A library, so that tests can open the window.
add_library(window STATIC MainWindow.cpp)
set_target_properties(window PROPERTIES AUTOMOC ON)
target_link_libraries(window PUBLIC editor)

add_executable(sowl sowl.cpp)
target_link_libraries(sowl PRIVATE window)
