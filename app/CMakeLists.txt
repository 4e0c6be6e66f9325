add_library(language STATIC Translations.cpp)
target_link_libraries(language PUBLIC Qt6::Core INTERFACE translations $<TARGET_OBJECTS:translations>)

add_executable(crowler
    AccessFlags.cpp
    Commands.cpp
    Console.cpp
    CrowlerOptions.cpp
    DestinationFlags.cpp
    FileChecks.cpp
    HarvestFlags.cpp
    Job.cpp
    PingServerCommand.cpp
    QueryCommand.cpp
    QueryOptions.cpp
    RunFlags.cpp
    StatusCommand.cpp
    WithBrowser.cpp
    WorkerCommand.cpp
    WorkerSettings.cpp
    crowler.cpp
)
target_link_libraries(crowler PRIVATE browser language pingserver)

# A library, so that tests can open the window.
add_library(window STATIC LanguageMenu.cpp MainWindow.cpp PanelMenu.cpp)
set_target_properties(window PROPERTIES AUTOMOC ON)
target_link_libraries(window PUBLIC editor)

add_executable(sowl sowl.cpp)
target_link_libraries(sowl PRIVATE window language)
